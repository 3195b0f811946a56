import { Hono } from 'hono';
import { html, raw } from 'hono/html';
import type { Customer, Happening, Ledger } from './ledger';
import { checkoutScreen, invoiceScreen, portalScreen, type Screen } from './screens';

export const STAND_IN_PATH = '/demo/stripe';

const STYLE = `
  body { margin: 0; background: #f4f5f8; color: #1a1c26; font: 16px/1.5 system-ui, sans-serif }
  header { padding: 8px 16px; background: #fff4dc; color: #6b4600; text-align: center }
  main { max-width: 440px; margin: 32px auto; padding: 0 16px }
  h1 { font-size: 24px; font-weight: 500 }
  p { margin: 4px 0 }
  form { display: grid; gap: 8px; margin: 24px 0 }
  button { padding: 12px; border: 0; border-radius: 8px; background: navy; color: #fff; font: inherit }
  a { color: navy }`;

function page(
  { title, lines, backUrl }: Pick<Screen, 'title' | 'lines' | 'backUrl'>,
  buttons: string[],
): ReturnType<typeof html> {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <header><strong>A stand-in for Stripe.</strong> No money changes hands.</header>
        <main>
          <h1>${title}</h1>
          ${lines.map((line) => html`<p>${line}</p>`)}
          <form method="post">
            ${buttons.map((words) => html`<button name="press" value="${words}">${words}</button>`)}
          </form>
          <a href="${backUrl}">Back to Throughline</a>
        </main>
      </body>
    </html>`;
}

/** In place of Stripe's checkout, portal and invoice pages. `tell` sends the webhooks. */
export function standInPages(
  ledger: Ledger,
  backUrl: string,
  tell: (customer: Customer, happenings: Happening[]) => Promise<void>,
): Hono {
  const screens: Record<string, (id: string) => Screen | undefined> = {
    checkout: (id) => checkoutScreen(ledger, id),
    portal: (id) => portalScreen(ledger, id),
    invoices: (id) => invoiceScreen(ledger, id, backUrl),
  };
  const pages = new Hono().basePath(STAND_IN_PATH);
  for (const [kind, screenOf] of Object.entries(screens)) {
    pages.on(['GET', 'POST'], `/${kind}/:id`, async (context) => {
      const pressed = new URLSearchParams(await context.req.text()).get('press');
      const screen = screenOf(context.req.param('id'));
      if (!screen)
        return context.html(page({ title: 'This page has expired', lines: [], backUrl }, []), 404);

      const { customer, buttons, lines } = screen;
      const act = Object.entries(buttons).find(([words]) => words === pressed)?.[1];
      if (!act) {
        const shown = { ...screen, lines: [customer.name, ...lines] };
        return context.html(page(shown, Object.keys(buttons)));
      }
      await tell(customer, act());
      return context.redirect(screen.afterUrl, 303);
    });
  }
  return pages;
}
