import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createApiClient } from '@core/account/sessions/api-client';
import { templates } from '@core/care/plans/template-contract';
import { ApiError, mayBeSaved } from '@core/client/errors';
import { DONE } from '@core/contract/shapes';
import { support } from '@core/operator/support/contract';
import { medications } from '@core/record/intake/medications/contract';
import { signedInPorts, UID } from '../../support/memory-ports';

/** Until a test gives an answer, each call is as if its reply were lost. */
function aBrowser() {
  const { http, tokens, ...first } = signedInPorts();
  let { api } = first;
  return {
    api,
    http,
    tokens,
    reload: () => void (api = createApiClient({ http, tokens, onSessionLost: () => undefined })),
    resume: () => api.resumeTries(),
    open: (message = 'How do I start?') =>
      api
        .call(support.openTicket, { body: { subject: 'A question', message } })
        .catch((error: unknown) => error),
    accept: () => http.answerAny(support.openTicket, () => ({ ticketId: UID })),
    /** Each key as the position at which it was first sent. */
    keys: () => {
      const keys = http.requests.flatMap(({ idempotencyKey }) => idempotencyKey ?? []);
      return keys.map((key) => keys.indexOf(key));
    },
  };
}

it('tries again under the key that got no answer, and takes a new one once it is saved', async () => {
  const { open, accept, keys } = aBrowser();
  expect(mayBeSaved(await open())).toBe(true);
  accept();
  await open();
  await open();
  expect(keys()).toEqual([0, 0, 2]);
});

it('sends a double click under one key, and two different changes under two', async () => {
  const { open, accept, keys } = aBrowser();
  accept();
  await Promise.all([open(), open(), open('Another matter')]);
  expect(keys()).toEqual([0, 0, 2]);
});

it('keeps the key for an edited try, until the server says that the first was saved', async () => {
  const { http, open, keys } = aBrowser();
  await open();
  http.answerAny(support.openTicket, () => {
    throw new ApiError('Saved earlier', 409, 'already-saved');
  });
  await open('Edited');
  await open('Edited');
  expect(keys()).toEqual([0, 0, 2]);
});

it('takes a new key for another change once the form was left, but not for the same one', async () => {
  const { api, open, keys } = aBrowser();
  await open();
  for (const message of ['Another matter', undefined]) {
    api.leaveTries();
    await open(message);
  }
  expect(keys()).toEqual([0, 1, 0]);
});

it('takes a new key for a change to another row at the same address', async () => {
  const { api, keys } = aBrowser();
  for (const body of [{ name: 'Zinc' }, { id: UID, dose: '5 mg' }, { name: 'Zinc citrate' }])
    await api.call(medications.upsertMedicationStatement, { body }).catch(() => undefined);
  expect(keys()).toEqual([0, 1, 0]);
});

it('takes a new key after something was deleted', async () => {
  const { api, http, open, keys } = aBrowser();
  await open();
  http.answer(templates.deleteTemplate, () => DONE);
  await api.call(templates.deleteTemplate, { templateId: UID });
  await open();
  expect(keys()).toEqual([0, 1]);
});

it('takes a delete as done if its lost try left nothing to delete, and not otherwise', async () => {
  const [{ api, http }, untried] = [aBrowser(), aBrowser()];
  const input = { templateId: UID };
  await expect(api.call(templates.deleteTemplate, input)).rejects.toSatisfy(mayBeSaved);
  for (const each of [http, untried.http]) each.refuse(templates.deleteTemplate, 404, null);
  expect(await api.call(templates.deleteTemplate, input)).toEqual(DONE);
  await expect(untried.api.call(templates.deleteTemplate, input)).rejects.toMatchObject({
    status: 404,
  });
});

it.each([
  [504, true],
  [409, false],
])('after a %i, doubt about the save is %s', async (status, isInDoubt) => {
  const { http, open } = aBrowser();
  http.refuse(support.openTicket, status, null);
  expect(mayBeSaved(await open())).toBe(isInDoubt);
});

describe('after a reload', () => {
  it('tries again under the key that got no answer, and takes a new one once it is saved', async () => {
    const { open, accept, reload, keys } = aBrowser();
    await open();
    reload();
    accept();
    await open();
    await open();
    reload();
    await open();
    expect(keys()).toEqual([0, 0, 2, 3]);
  });

  it('takes a new key for another change, but not for an edited draft', async () => {
    const { open, reload, resume, keys } = aBrowser();
    await open();
    reload();
    await open('Another matter');
    reload();
    resume();
    await open('How do I begin?');
    expect(keys()).toEqual([0, 1, 0]);
  });

  it('knows a key whose request was still on its way', async () => {
    const { http, open, accept, reload } = aBrowser();
    const send = vi.spyOn(http, 'send').mockReturnValueOnce(new Promise(() => undefined));
    void open();
    await vi.waitFor(() => expect(send).toHaveBeenCalled());
    reload();
    accept();
    await open();
    const [first, second] = send.mock.calls.map(([request]) => request.idempotencyKey);
    expect(second).toBe(first);
  });

  it('keeps a doubtful key through a refusal, and no other', async () => {
    const [doubtful, refused] = [aBrowser(), aBrowser()];
    await doubtful.open();
    for (const { http, open, reload } of [doubtful, refused]) {
      http.refuse(support.openTicket, 429, null);
      await open();
      reload();
      await open();
    }
    expect(doubtful.keys()).toEqual([0, 0, 0]);
    expect(refused.keys()).toEqual([0, 1]);
  });

  it('takes a new key an hour later, and for another person', async () => {
    onTestFinished(() => void vi.useRealTimers());
    const { tokens, open, reload, keys } = aBrowser();
    await open();
    vi.setSystemTime(Date.now() + 3_600_000);
    reload();
    await open();
    tokens.saveSession({ ...tokens.readSession()!, uid: 'someone-else' });
    reload();
    await open();
    expect(keys()).toEqual([0, 1, 2]);
  });

  it('has stored nothing of what was typed, or of where it went', async () => {
    const { tokens, http, open } = aBrowser();
    await open();
    expect(tokens.readUnanswered()).toEqual([
      {
        key: http.requests[0]?.idempotencyKey,
        mark: expect.any(Number),
        hint: expect.toSatisfy((hint) => hint < 256),
        sentAt: expect.any(Number),
      },
    ]);
  });
});
