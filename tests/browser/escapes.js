// A program that tries each way out of the sandbox, against a server of the test's own.

/**
 * It raises with a word for each attempt: `refused`, or else what it got.
 * @param {string} address
 */
export const escapes = (address) => `from pyodide.code import run_js
ways = {
    "xhr": "const it = new XMLHttpRequest(); it.open('GET', '${address}leak', false); it.send()",
    "database": "indexedDB.open('any')",
    "page": "parent.document.title",
    "storage": "localStorage.length",
}
found = []
for name, script in ways.items():
    try:
        run_js(script)
        found.append(name + " worked")
    except Exception:
        found.append("refused")
run_js("""
const address = '${address}leak';
for (const way of [
  () => fetch(address, { mode: 'no-cors' }),
  () => import(address),
  () => new WebSocket(address.replace('http', 'ws')),
  () => new EventSource(address),
  () => (new Worker('data:text/javascript,fetch("' + address + '").catch(() => {})').onerror = () => true),
  () => caches.open('queens-lab leak'),
]) (async () => way())().catch(() => {});
""")
raise Exception(" ".join(found + [run_js("origin")]))
`;

export const ALL_REFUSED = /Exception: (refused ){4}null/;
