import { randomUUID } from 'node:crypto';
import PostalMime from 'postal-mime';
import { expect, it } from 'vitest';
import type { Mail, Mailer } from '@server/services/mail/mailer';

export const FROM = 'Juniper Clinic <mail@clinic.example>';

export const MAIL: Mail = {
  to: "o'grady+labs@example.com",
  subject: 'Bélanger & 李: your visit',
  paragraphs: ['Hello <b>Ada</b>,', '.', 'A long line. '.repeat(200).trim()],
  link: { label: 'Open', url: 'https://clinic.example/action?mode=verifyEmail&oobCode=a-b' },
};

/** What every mailer does. `arrived` gives the messages as they were stored or received. */
export function mailerContract(
  open: () => Promise<{ mailer: Mailer; arrived: () => Promise<Buffer[]> }>,
) {
  async function deliver(...deliveries: [string, Mail][]) {
    const { mailer, arrived } = await open();
    for (const [id, mail] of deliveries) await mailer.deliver(id, mail);
    return Promise.all((await arrived()).map((raw) => PostalMime.parse(raw)));
  }

  it('delivers the words as written, in text and in HTML', async () => {
    const [message] = await deliver([randomUUID(), MAIL]);
    expect(message).toMatchObject({
      from: { name: 'Juniper Clinic', address: 'mail@clinic.example' },
      to: [{ address: MAIL.to }],
      subject: MAIL.subject,
    });
    expect(message!.text!.trim().split(/\n+/)).toEqual([
      ...MAIL.paragraphs,
      'Open:',
      MAIL.link!.url,
    ]);
    expect(message!.html).toContain('Hello &lt;b&gt;Ada&lt;/b&gt;,');
    expect(message!.html).toContain('?mode=verifyEmail&amp;oobCode=a-b"');
  });

  it('carries an attachment', async () => {
    const file = { filename: 'visit.ics', contentType: 'text/calendar', content: 'SUMMARY:Café' };
    const [message] = await deliver([randomUUID(), { ...MAIL, attachments: [file] }]);
    const [attached] = message!.attachments;
    expect(attached).toMatchObject({ filename: 'visit.ics', mimeType: 'text/calendar' });
    expect(
      Buffer.from(attached!.content as ArrayBuffer)
        .toString()
        .trim(),
    ).toBe('SUMMARY:Café');
  });

  it('gives a message the same Message-ID each time, and another message another', async () => {
    const [one, other] = [randomUUID(), randomUUID()];
    const messages = await deliver([one, MAIL], [one, MAIL], [other, MAIL]);
    expect(new Set(messages.map(({ messageId }) => messageId))).toEqual(
      new Set([`<${one}@throughline>`, `<${other}@throughline>`]),
    );
  });

  it('gains no header from a line break in the subject', async () => {
    const subject = 'Hello\r\nReply-To: other@example.com';
    const [message] = await deliver([randomUUID(), { ...MAIL, subject }]);
    expect(message!.replyTo).toBeUndefined();
  });
}
