// One of each fault that watch.js must notice.
document.body.setAttribute("style", "color: red");
console.error("logged");
Promise.reject(new Error("rejected"));
throw new Error("thrown");
