// The first script of every page. It notes what goes wrong in the tab's storage, which outlives navigation.

(() => {
  const note = (error) => (sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), error]));

  addEventListener("error", ({ message, filename, lineno, target }) => {
    note(message ? `${message} (${filename}:${lineno})` : `Not loaded: ${target.outerHTML}`);
  }, true);
  addEventListener("unhandledrejection", ({ reason }) => note(`${reason} ${reason?.stack}`));
  addEventListener("securitypolicyviolation", (breach) => note(`${breach.effectiveDirective} refused ${breach.blockedURI}`));
  console.error = (...words) => note(words.join(" "));
})();
