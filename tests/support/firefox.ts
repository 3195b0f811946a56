/** Launch options for a Firefox that talks to nobody but the page's own server. */
export function firefoxOptions() {
  return {
    executablePath: process.env.FIREFOX_PATH,
    // Without this, a released Firefox ignores the address of its remote settings below.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    // Playwright's own profile turns off updates, health reports and safe browsing.
    firefoxUserPrefs: {
      'app.normandy.enabled': false,
      // Otherwise a saved PDF also opens in a second tab, whose console the tests would judge.
      'browser.download.force_save_internally_handled_attachments': true,
      'browser.region.network.url': '',
      'browser.region.update.enabled': false,
      'browser.topsites.contile.enabled': false,
      'dom.push.connection.enabled': false,
      'extensions.blocklist.enabled': false,
      'extensions.systemAddon.update.enabled': false,
      'network.captive-portal-service.enabled': false,
      // No name is looked up, whatever else may try. The tests' servers have a numeric address.
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      'network.trr.mode': 5,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
      'toolkit.telemetry.enabled': false,
      'toolkit.telemetry.server': '',
      'toolkit.telemetry.unified': false,
      // A mouse, which a Firefox without a screen would otherwise lack.
      'ui.primaryPointerCapabilities': 6,
    },
  };
}

/**
 * Runs in each page. Over BiDi, Playwright fills a field by assigning its value, which React takes
 * for its own doing and ignores. This sets the value again, past React's setter.
 */
export function showFillsToReact() {
  function refill(event: Event) {
    const { target } = event;
    if (event.isTrusted || !(event instanceof InputEvent)) return;
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    const { value } = target;
    target.value = '';
    Reflect.set(Object.getPrototypeOf(target), 'value', value, target);
  }
  addEventListener('input', refill, { capture: true });
}
