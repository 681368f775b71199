import { io, type Socket } from "socket.io-client";

export type Kind = "websocket" | "polling";

let early: Socket | undefined;

const connect = (kind: Kind) => io({ transports: [kind], forceNew: true, reconnection: false });

/** Starts the WebSocket that `newSocket` will next be asked for. Connecting takes two round trips. */
export function connectEarly(): void {
  const forget = () => {
    early = undefined;
  };
  early = connect("websocket").on("connect_error", forget).on("disconnect", forget);
}

/** It may be connected already. */
export function newSocket(kind: Kind): Socket {
  const socket = (kind === "websocket" && early) || connect(kind);
  early = undefined;
  return socket;
}
