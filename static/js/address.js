// The QR code's address. The TV may be a window of the GM's browser, and must show the same one.

(() => {
  if (!window.BroadcastChannel) return;
  const channel = new BroadcastChannel("zonedeck-address");
  const choice = document.getElementById("table-address");

  channel.addEventListener("message", () => location.reload());
  if (!choice) return;

  choice.addEventListener("change", async () => {
    await fetch("/address", { method: "POST", body: new URLSearchParams({ url: choice.value }) });
    channel.postMessage(choice.value);
    location.hash = "table";
    location.reload();
  });

  if (location.hash === "#table") {
    history.replaceState(null, "", location.pathname);
    choice.closest("dialog").showModal();
  }
})();
