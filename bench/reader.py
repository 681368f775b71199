"""How soon Read anything shows a pasted paragraph's meanings, on a cheap phone.

Chromium slows the page but not its worker, which reads the text offline. So each moment of the
wait in which the worker owes an answer is counted as many times over as the page is slowed.
"""

from collections import defaultdict
from statistics import median

from playwright.async_api import BrowserContext

from bench.browser import CPU_SLOWED, chromium, slow_down
from bench.report import print_table
from bench.servers import Lab

_DEVICES = 2
_TIME_TO_COPY_MS = 5000
# Model-written, of about 300 characters each.
_PARAGRAPHS = (
    (
        "เมื่อวานนี้ฉันไปตลาดกับแม่ตั้งแต่เช้า เราซื้อผลไม้ ผักสด และปลาทูสองตัว ราคาทั้งหมด ๒๕๐ บาท "
        "หลังจากนั้นเราแวะกินก๋วยเตี๋ยวที่ร้านข้างสถานีรถไฟ เจ้าของร้านใจดีมากและแถมลูกชิ้นให้ด้วย "
        "ตอนบ่ายฝนตกหนักจนน้ำท่วมถนน เราจึงต้องนั่งแท็กซี่กลับบ้าน "
        "พรุ่งนี้ฉันจะไปโรงพยาบาลเพื่อเยี่ยมคุณยายที่ป่วยมาหลายวันแล้ว"
    ),
    (
        "รัฐบาลประกาศมาตรการช่วยเหลือเกษตรกรที่ได้รับผลกระทบจากภัยแล้งในภาคตะวันออกเฉียงเหนือ "
        "โดยจะจ่ายเงินชดเชยครอบครัวละห้าพันบาทภายในเดือนหน้า "
        "นายกรัฐมนตรีกล่าวว่าประชาชนสามารถลงทะเบียนผ่านโทรศัพท์มือถือหรือที่ว่าการอำเภอใกล้บ้าน "
        "ส่วนนักวิชาการเห็นว่าควรแก้ปัญหาระยะยาวด้วยการสร้างอ่างเก็บน้ำเพิ่มขึ้นทั่วประเทศ"
    ),
    (
        "โรงเรียนของเราอยู่ริมแม่น้ำ มีนักเรียนประมาณสามร้อยคน ทุกวันศุกร์ครูจะพาเด็กๆ "
        "ไปห้องสมุดเพื่ออ่านนิทานและวาดรูป ช่วงพักกลางวันบางคนชอบเล่นฟุตบอล บางคนนั่งคุยกันใต้ต้นมะม่วง "
        "ปีหน้าผู้อำนวยการอยากสร้างสระว่ายน้ำและซื้อคอมพิวเตอร์เครื่องใหม่ แต่ยังไม่มีงบประมาณพอ "
        "ผู้ปกครองจึงช่วยกันจัดงานขายขนมเพื่อหาทุน"
    ),
)
# The worker answers each message once. `workerMs()` is how long it has owed any so far.
_TIME_THE_WORKER = """{
  let owed = 0, since = 0, total = 0;
  window.workerMs = () => total + (owed ? performance.now() - since : 0);
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", () => {
        if (!--owed) total += performance.now() - since;
      });
    }
    postMessage(...given) {
      if (!owed++) since = performance.now();
      super.postMessage(...given);
    }
  };
}"""
_PASTE = """async (text) => {
  const frame = () => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const word = () => document.querySelector("[aria-busy=false] .text-word button");
  const type = (value) => {
    const field = document.querySelector("textarea");
    field.value = value;
    field.dispatchEvent(new InputEvent("input"));
  };
  while (!document.querySelector("textarea")) await frame();
  type("");
  while (word()) await frame();
  const began = performance.now(), before = workerMs();
  type(text);
  while (!word() || !text.startsWith(word().textContent)) await frame();
  await frame();
  return [performance.now() - began, workerMs() - before];
}"""


async def _pastes(
    device: BrowserContext, url: str, *, offline: bool = False, pause_ms: int = 0
) -> list[list[float]]:
    """For each paragraph, in a reader opened afresh: the wait, and the worker's part in it."""
    page = await device.new_page()
    await page.add_init_script(_TIME_THE_WORKER)
    await page.goto(url)
    await slow_down(page, offline=offline)
    await page.get_by_test_id("read").click()
    await page.wait_for_timeout(pause_ms)
    times = [await page.evaluate(_PASTE, text) for text in _PARAGRAPHS]
    await page.close()
    return times


async def _keep_offline(device: BrowserContext, url: str) -> None:
    async with await device.new_page() as page:
        await page.goto(url)
        await page.get_by_test_id("keep-offline").click()
        await page.get_by_test_id("offline-ready").wait_for(timeout=120_000)
    await device.set_offline(True)


async def paste(lab: Lab) -> None:
    cases: dict[str, list[list[float]]] = defaultdict(list)
    async with chromium() as browser:
        for _ in range(_DEVICES):
            # A new server, which has read none of the words either.
            url = f"http://127.0.0.1:{(await lab.thai_bingo()).port}/"
            async with await browser.new_context(viewport={"width": 360, "height": 640}) as device:
                cases["Online"] += await _pastes(device, url, pause_ms=_TIME_TO_COPY_MS)
                await _keep_offline(device, url)
                cases["Kept offline"] += await _pastes(
                    device, url, offline=True, pause_ms=_TIME_TO_COPY_MS
                )
                first, *_ = await _pastes(device, url, offline=True)
                cases["Kept offline, while the engine starts"].append(first)
    print_table(
        ["A paste: median / slowest", "Wait", "In the worker", "With it slowed too"],
        *([case, *_figures(times)] for case, times in cases.items()),
    )


def _figures(times: list[list[float]]) -> list[str]:
    slowed = [wait + (CPU_SLOWED - 1) * worker for wait, worker in times]
    return [f"{median(ms):.0f} / {max(ms):.0f} ms" for ms in (*zip(*times, strict=True), slowed)]
