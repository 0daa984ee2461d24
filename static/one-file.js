// Makes the one-file edition from the site's own files when its link is pressed. The service worker
// keeps those, so the download needs no network, and no visit has to fetch the app twice.
// The bytes are the same as those of the file that scripts/package puts beside the page.

(() => {
  "use strict";

  const NAME = "queens-lab.html";
  const GLUE_LINE = /^<script id="glue".* src="(.+?)" data-wasm="(.+?)".*$/m;
  const PRELOAD_LINE = /^<link rel="preload".*\n/m;
  // In two parts, because this file is itself inlined.
  const END = "</" + "script>";

  /** @param {string} address */
  async function fetchKept(address) {
    const response = await fetch(address, { cache: "force-cache" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response;
  }

  /**
   * @param {Blob} blob
   * @returns {Promise<string>}
   */
  function base64(blob) {
    return new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).split(";base64,")[1]);
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(blob);
    });
  }

  async function assemble() {
    const page = await (await fetchKept(location.href)).text();
    const named = GLUE_LINE.exec(page);
    if (!named) throw new Error("the host has changed the page");
    const [glue, program] = await Promise.all([
      fetchKept(named[1]).then((response) => response.text()),
      fetchKept(named[2]).then((response) => response.blob()),
    ]);
    const starts = [glue, await program.slice(0, 100).text()];
    if (starts.some((text) => /^\s*</.test(text))) throw new Error("a login page came instead");
    const wasm = await base64(program);
    const inlined = `<script id="glue">\n${glue}${END}\n<script id="wasm" type="application/wasm">${wasm}${END}`;
    const whole = page.replace(PRELOAD_LINE, "").replace(GLUE_LINE, () => inlined);
    return new Blob([whole.trimEnd(), "\n"], { type: "text/html" });
  }

  /** @param {string} address */
  function save(address) {
    Object.assign(document.createElement("a"), { href: address, download: NAME }).click();
  }

  /** @type {string | undefined} */
  let assembled;

  addEventListener("click", async (event) => {
    if (!(event.target instanceof Element && event.target.closest(`a[download="${NAME}"]`))) return;
    event.preventDefault();
    try {
      assembled = assembled || URL.createObjectURL(await assemble());
      save(assembled);
    } catch (_notKept) {
      // The host's own copy, then. If that fails too, the browser says why.
      save(NAME);
    }
  });
})();
