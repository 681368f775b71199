import type { Socket } from "socket.io-client";
import { type Kind, newSocket } from "./new-socket";
import { type Listener, type Transport, UNREACHABLE } from "./transport";

const WEBSOCKET_HEAD_START_MS = 1200;
const CONNECT_MS = 8000;
const FIRST_ACK_MS = 3000;
const ACK_MS = 6000;
const LONGEST_WAIT_MS = 2000;

/**
 * Races a WebSocket against polling and keeps the first to connect. Socket.IO's own upgrade from
 * polling is not used: a firewall that stalls the WebSocket halfway freezes the polling too.
 */
export function socketTransport(listener: Listener): Transport {
  let live: Socket | null = null;
  let racing: Socket[] = [];
  let timer: number | undefined;
  let failures = 0;
  let isUntriedWebSocket = false;
  let webSocketsStall = false;

  function stop() {
    clearTimeout(timer);
    for (const socket of racing) socket.off().disconnect();
    racing = [];
    const wasLive = live;
    live = null;
    wasLive?.off().disconnect();
    if (wasLive) listener.down();
  }

  function race() {
    stop();
    connect(webSocketsStall ? "polling" : "websocket");
  }

  function retry() {
    stop();
    // Jitter spreads out a class that lost its Wi-Fi all at once.
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** failures++) * (0.5 + Math.random() / 2);
    timer = setTimeout(race, wait);
  }

  function connect(kind: Kind) {
    clearTimeout(timer);
    timer = undefined;
    const socket = newSocket(kind);
    if (socket.connected) return keep(socket, kind);
    racing.push(socket);
    const giveUp = kind === "websocket" ? () => connect("polling") : retry;
    const own = setTimeout(giveUp, kind === "websocket" ? WEBSOCKET_HEAD_START_MS : CONNECT_MS);
    timer = own;
    socket.on("connect_error", () => timer === own && giveUp());
    socket.on("connect", () => keep(socket, kind));
  }

  function keep(socket: Socket, kind: Kind) {
    racing = racing.filter((other) => other !== socket);
    stop();
    live = socket;
    failures = 0;
    isUntriedWebSocket = kind === "websocket";
    socket.on("disconnect", retry);
    socket.on("state:patch", listener.patch);
    socket.on("room:gone", listener.gone);
    socket.on("connection:refused", listener.refused);
    listener.up();
  }

  return {
    open() {
      if (!live) race();
    },
    close: stop,
    request(event, payload, ms = isUntriedWebSocket ? FIRST_ACK_MS : ACK_MS) {
      const socket = live;
      if (!socket) return Promise.resolve(UNREACHABLE);
      return new Promise((resolve) => {
        socket.timeout(ms).emit(event, payload, (error: Error | null, ack: never) => {
          if (error && socket === live && socket.connected) {
            webSocketsStall ||= isUntriedWebSocket;
            race();
          }
          if (!error) isUntriedWebSocket = false;
          resolve(error ? UNREACHABLE : ack);
        });
      });
    },
  };
}
