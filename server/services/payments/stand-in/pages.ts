import { Hono } from 'hono';
import { html, raw } from 'hono/html';
import type Stripe from 'stripe';

export const STAND_IN_PATH = '/demo/stripe';

/** What Stripe would send a webhook about. One with an `account` happened on that connected account. */
export interface Event {
  type: Stripe.Event.Type;
  account?: string;
  object: object;
}

export interface Page {
  title: string;
  lines: string[];
  /** By the words on each button. */
  buttons: Record<string, () => Event[]>;
  afterUrl: string;
  backUrl: string;
}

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
  { title, lines, backUrl }: Pick<Page, 'title' | 'lines' | 'backUrl'>,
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

/** In place of Stripe's own pages, each found by its kind and id. `tell` sends a webhook. */
export function standInPages(
  kinds: Record<string, (id: string) => Page | undefined>,
  backUrl: string,
  tell: (event: Event) => Promise<void>,
): Hono {
  const pages = new Hono().basePath(STAND_IN_PATH);
  for (const [kind, find] of Object.entries(kinds)) {
    pages.on(['GET', 'POST'], `/${kind}/:id`, async (context) => {
      const pressed = new URLSearchParams(await context.req.text()).get('press');
      const shown = find(context.req.param('id'));
      if (!shown)
        return context.html(page({ title: 'This page has expired', lines: [], backUrl }, []), 404);

      const act = Object.entries(shown.buttons).find(([words]) => words === pressed)?.[1];
      if (!act) return context.html(page(shown, Object.keys(shown.buttons)));
      for (const event of act()) await tell(event);
      return context.redirect(shown.afterUrl, 303);
    });
  }
  return pages;
}
