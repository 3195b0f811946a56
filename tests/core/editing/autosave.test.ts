import { describe, expect, it } from 'vitest';
import { ApiError, NetworkError } from '@core/client/errors';
import { createAutosave } from '@core/editing/autosave';
import { applyEdits } from '@core/editing/edits';

function aDraft() {
  const server = { content: { first: '', second: '' }, version: 1 };

  function open(memory = new Map()) {
    const screen = { ...server.content };
    const tab = { screen, memory, state: { isSaved: true, error: null, theirs: {} }, loses: '' };
    const autosave = createAutosave({
      stored: structuredClone(server),
      async send(edits) {
        if (tab.loses === 'request') throw new NetworkError(null);
        const content = applyEdits(server.content, edits);
        if (!content) throw new ApiError('Stale', 409, 'stale-version');
        Object.assign(server, { content, version: server.version + 1 });
        if (tab.loses === 'answer') throw new NetworkError(null);
        return structuredClone(server);
      },
      load: async () => structuredClone(server),
      isValid: (_, value) => value !== 'invalid',
      memory: {
        read: () => memory.get(0),
        keep: (each) => memory.set(0, each),
        forget: () => memory.clear(),
      },
      show: (field, value) => (screen[field] = value),
      onState: (state) => (tab.state = state),
    });
    autosave.resume();
    const type = (changes) => autosave.set(Object.assign(screen, changes));
    return Object.assign(tab, { autosave, type });
  }
  return { server, open };
}

describe('two people in one draft', () => {
  it('keep each other’s sections', async () => {
    const { server, open } = aDraft();
    const [ada, bo] = [open(), open()];
    ada.type({ first: 'Ada' });
    bo.type({ second: 'Bo' });
    await ada.autosave.flush();
    expect(await bo.autosave.flush()).toBe(3);
    expect(server.content).toEqual({ first: 'Ada', second: 'Bo' });
    expect(bo.screen).toEqual(server.content);
  });

  it('overwrite nothing in one section until the second has chosen', async () => {
    const { server, open } = aDraft();
    const [ada, bo] = [open(), open()];
    ada.type({ first: 'Ada' });
    await ada.autosave.flush();
    bo.type({ first: 'Bo', second: 'More' });
    expect(await bo.autosave.flush()).toBeNull();
    expect(await bo.autosave.flush()).toBeNull();
    expect(server.content).toEqual({ first: 'Ada', second: 'More' });
    expect(bo).toMatchObject({ screen: { first: 'Bo' }, state: { theirs: { first: 'Ada' } } });

    bo.autosave.resolve('first', 'Ada and Bo');
    await bo.autosave.flush();
    expect(server.content.first).toBe('Ada and Bo');
    expect(bo.state).toMatchObject({ isSaved: true, theirs: {} });
  });

  it('have no version to sign in a clash, even once one has undone their change', async () => {
    const { open } = aDraft();
    const [ada, bo] = [open(), open()];
    ada.type({ first: 'Ada' });
    await ada.autosave.flush();
    bo.type({ first: 'Bo' });
    await bo.autosave.flush();
    bo.type({ first: '' });
    expect(await bo.autosave.flush()).toBeNull();
    expect(bo.state.isSaved).toBe(false);
  });
});

describe('one person', () => {
  it.each(['Hello there', ''])(
    'does not clash with a save of their own whose answer was lost (then %j)',
    async (first) => {
      const { server, open } = aDraft();
      const ada = open();
      ada.type({ first: 'Hello' });
      ada.loses = 'answer';
      await ada.autosave.flush();
      expect(ada.state).toMatchObject({ isSaved: false, error: expect.any(NetworkError) });
      ada.loses = '';
      ada.type({ first });
      await ada.autosave.flush();
      expect(server.content.first).toBe(first);
      expect(ada.state.isSaved).toBe(true);
    },
  );

  it('finds what could not be sent in the next form', async () => {
    const { server, open } = aDraft();
    const before = open();
    before.loses = 'request';
    before.type({ first: 'Offline' });
    await before.autosave.flush();
    const after = open(before.memory);
    expect(after.screen.first).toBe('Offline');
    await after.autosave.flush();
    expect(server.content.first).toBe('Offline');
    expect(after.memory.size).toBe(0);
  });

  it('has the other fields saved while one is not valid', async () => {
    const { server, open } = aDraft();
    const ada = open();
    ada.type({ first: 'invalid', second: 'Fine' });
    expect(await ada.autosave.flush()).toBeNull();
    expect(server.content).toEqual({ first: '', second: 'Fine' });
    expect(ada.state).toMatchObject({ isHeld: true });
  });
});
