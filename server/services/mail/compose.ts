import { html } from 'hono/html';
import type { SendMailOptions } from 'nodemailer';
import type { Mail } from './mailer';

// The `html` tag escapes what it is given, so a name or a practice's name stays text.
async function toHtml({ subject, paragraphs, link }: Mail): Promise<string> {
  const button =
    link &&
    html`<p style="margin: 24px 0">
      <a
        href="${link.url}"
        style="background: #000080; color: #fff; padding: 12px 20px; border-radius: 8px; text-decoration: none"
        >${link.label}</a
      >
    </p>`;
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <title>${subject}</title>
      </head>
      <body style="font: 16px/1.5 Roboto, Arial, sans-serif; color: #1a1f36; max-width: 552px">
        ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)} ${button}
      </body>
    </html>`;
  return page.toString();
}

export async function compose(id: string, from: string, mail: Mail): Promise<SendMailOptions> {
  const link = mail.link ? [`${mail.link.label}:\n${mail.link.url}`] : [];
  return {
    from,
    to: { name: '', address: mail.to },
    subject: mail.subject,
    messageId: `<${id}@throughline>`,
    text: `${[...mail.paragraphs, ...link].join('\n\n')}\n`,
    html: await toHtml(mail),
    attachments: mail.attachments,
  };
}
