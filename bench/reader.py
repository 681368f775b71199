"""How soon Read anything shows a pasted paragraph's meanings.

Chromium can't slow a worker down, so this also gives the CPU time of the page and its worker
together, which a slower phone multiplies.
"""

from statistics import median

from playwright.async_api import Browser, CDPSession

from bench.browser import chromium
from bench.report import print_table
from bench.servers import Lab

_PAGES = 2
_TIME_TO_PASTE_MS = 5000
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
_PASTE = """(text) => new Promise((done) => {
  const began = performance.now();
  new MutationObserver((_, observer) => {
    const first = document.querySelector("[aria-busy=false] .text-word button");
    if (!first || !text.startsWith(first.textContent)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  const field = document.querySelector("textarea");
  field.value = "";
  field.dispatchEvent(new InputEvent("input"));
  setTimeout(() => {
    field.value = text;
    field.dispatchEvent(new InputEvent("input"));
  });
})"""


async def _cpu_ms(tools: CDPSession) -> float:
    processes = (await tools.send("SystemInfo.getProcessInfo"))["processInfo"]
    return 1000 * float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))


async def _pastes(browser: Browser, url: str, is_kept: bool) -> list[tuple[float, float]]:
    """The wait and the CPU time of each paragraph, on a new device."""
    tools = await browser.new_browser_cdp_session()
    async with await browser.new_context(viewport={"width": 360, "height": 640}) as context:
        page = await context.new_page()
        await page.goto(url)
        if is_kept:
            await page.get_by_test_id("keep-offline").click()
            await page.get_by_test_id("offline-ready").wait_for(timeout=120_000)
            await context.set_offline(True)
            await page.reload()
        await page.get_by_test_id("read").click()
        await page.wait_for_timeout(_TIME_TO_PASTE_MS)
        times = []
        for text in _PARAGRAPHS:
            before = await _cpu_ms(tools)
            times.append((await page.evaluate(_PASTE, text), await _cpu_ms(tools) - before))
        return times


async def paste(lab: Lab) -> None:
    url, rows = f"http://127.0.0.1:{(await lab.thai_bingo()).port}/", []
    async with chromium() as browser:
        for case, is_kept in (("Online", False), ("Kept offline", True)):
            times = [one for _ in range(_PAGES) for one in await _pastes(browser, url, is_kept)]
            columns = zip(*times, strict=True)
            rows.append([case, *(f"{median(ms):.0f} / {max(ms):.0f} ms" for ms in columns)])
    print_table(["A paste: median / slowest", "Wait", "CPU"], *rows)
