// A turn or a question announces itself, and brings its character to the screen, whatever was there.

(() => {
  const announcer = document.getElementById("announcer");
  const beacon = document.getElementById("beacon");
  const TURN = { notes: [523, 784], buzz: [180, 90, 180] };
  const QUESTION = { notes: [659], buzz: [120] };
  const NOTE_LENGTH = 0.16;

  let known = { turn: "", question: "", called: "", fight: "" };
  let hasLoaded = false;
  let audio = null;

  function chime(notes) {
    notes.forEach((frequency, place) => {
      const start = audio.currentTime + place * NOTE_LENGTH;
      const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
      const volume = new GainNode(audio, { gain: 0.15 });
      volume.gain.setTargetAtTime(0, start, NOTE_LENGTH / 2);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 3 * NOTE_LENGTH);
    });
  }

  // An iPhone cannot vibrate and may be muted, so the screen itself lights up until it is touched.
  function ring({ notes, buzz }) {
    beacon.hidden = !hasLoaded;
    for (const flash of beacon.getAnimations()) flash.play();
    if (!audio) return;
    navigator.vibrate?.(buzz);
    if (audio.state === "running") chime(notes);
  }

  // What was picked for a fight is not wanted after it.
  function dropPlans(heroes) {
    for (const who of heroes) live.setDraft(`act:${who}`, null);
    live.focus({ plan: null });
  }

  function follow() {
    const { turn = "", question = "", called, call = "", fight, own = "" } = document.getElementById("status")?.dataset ?? {};
    const isNewTurn = turn && turn !== known.turn;
    const isNewCall = isNewTurn || (called && question !== known.question);
    // Those who are acting already hold the phone, and need no ring for their own questions.
    const isSurprise = question && !turn && !known.question;
    const wasCalled = known.called;
    if (known.fight && !fight) dropPlans(own.split(" "));
    known = { turn, question, called, fight };
    // It may name someone who has since become a secret.
    if (announcer.textContent !== call) announcer.textContent = "";
    if (!called) beacon.hidden = true;
    if (!called && wasCalled && !document.querySelector("dialog[open]")) aside.bringBack();
    if (!isNewCall) return;

    if (isNewTurn || question) announcer.textContent = call;
    if (isNewTurn) ring(TURN);
    else if (isSurprise) ring(QUESTION);
    aside.clearScreen();
    const tab = isNewTurn && !document.getElementById("tab-move") ? { tab: "act" } : {};
    live.focus({ who: called, dialog: null, ...(isNewTurn && { plan: null }), ...tab });
  }

  // Browsers allow sound and vibration only after a first tap.
  document.addEventListener("click", () => {
    audio ??= new AudioContext();
    audio.resume();
  });
  document.addEventListener("pointerdown", () => (beacon.hidden = true));
  document.addEventListener("live:updated", follow);
  follow();
  hasLoaded = true;
})();
