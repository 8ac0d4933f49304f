// The site, kept for when there is no network, and replaced whole by a new release between games.

const AWAY = "dond-away-from-home";

export async function keepOffline() {
  const { serviceWorker, locks } = navigator;
  const registration = await serviceWorker?.register("offline.js").catch(() => undefined);
  if (!registration) return;
  let controlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  const atHome = () => ["", "#", "#/"].includes(location.hash);
  let cameHome = () => {};
  async function look() {
    cameHome();
    if (!atHome()) {
      const home = new Promise((done) => {
        cameHome = () => done(undefined);
      });
      await locks.request(AWAY, { mode: "shared" }, () => home);
    } else if (registration?.waiting) {
      // This is granted once every tab is at Home.
      await locks.request(AWAY, () => atHome() && registration.waiting?.postMessage("take over"));
    }
  }
  addEventListener("hashchange", look);
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", () => registration.update().catch(String));
  watch();
  look();
}
