// The service worker: it shows a push, and opens its link. It handles no request of any page.

/** The client is checked as a page, whose types know no worker. @type {any} */
const worker = self;

/** @param {string} link @returns {Promise<any[]>} */
async function windowsAt(link) {
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter((/** @type {{url: string}} */ it) => new URL(it.url).pathname === link);
}

/** @param {Schema<"Notification">} it */
async function show(it) {
  const atTheTable = it.link.startsWith("/games/") && (await windowsAt(it.link));
  if (atTheTable && atTheTable.some((open) => open.focused)) return;
  /** @param {string} label @param {string | null | undefined} instant */
  const dated = (label, instant) =>
    instant &&
    `${label} ${new Date(instant).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
  await worker.registration.showNotification(it.title, {
    body: [it.text, dated("Deadline:", it.by), dated("Until", it.until)].filter(Boolean).join("\n"),
    icon: "/static/icon.svg",
    tag: `${it.about ?? it.id}/${it.group}`,
    renotify: true,
    timestamp: Date.parse(it.at),
    data: { id: it.id, link: it.link },
  });
}

/** @param {{id: string, link: string}} it */
async function follow({ id, link }) {
  const [open] = await windowsAt(link);
  await (open ? open.focus() : worker.clients.openWindow(link));
  const body = JSON.stringify({ ids: [id] });
  await fetch("/api/v1/players/me/notifications/read", { method: "PUT", body }).catch(() => {});
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (/** @type {any} */ event) =>
  event.waitUntil(show(event.data.json())),
);
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(follow(event.notification.data));
});
