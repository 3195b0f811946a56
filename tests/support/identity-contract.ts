import { describe, expect, it } from 'vitest';
import type { IdentityProvider } from '@core/ports/identity-provider';

export interface IdentityUnderTest {
  identity: IdentityProvider;
  /** The one-time codes that were emailed to an address, oldest first. */
  codesSentTo(email: string): Promise<string[]>;
  /** It answers alike for a wrong password and an unknown address. */
  hidesLogins?: boolean;
  /** For a provider that holds an address only for a login with a registration behind it. */
  register?(idToken: string): Promise<unknown>;
}

const PASSWORD = 'Correct-horse-1';
const NEW_PASSWORD = 'Second-horse-22';

let addresses = 0;

const refusal = (code: string) => ({ code: `auth/${code}` });

/** What the use cases rely on, whichever adapter is behind the port. */
export function describeIdentityProvider(name: string, open: () => Promise<IdentityUnderTest>) {
  async function withLogin() {
    const subject = await open();
    const { identity } = subject;
    const email = `login${++addresses}@example.com`;
    const person = await identity.signUp({ email, password: PASSWORD });
    await subject.register?.(person.idToken);
    const codes = (to = email) => subject.codesSentTo(to);
    return {
      identity,
      email,
      person,
      codes,
      logIn: (password = PASSWORD) => identity.signIn({ email, password }, false),
      wrongPassword: refusal(subject.hidesLogins ? 'invalid-credential' : 'wrong-password'),
      unknownAddress: refusal(subject.hidesLogins ? 'invalid-credential' : 'user-not-found'),
      verificationCode: async () => {
        await identity.sendVerificationEmail(person);
        return (await codes()).at(-1)!;
      },
      resetCode: async () => {
        await identity.sendPasswordReset(email);
        return (await codes()).at(-1)!;
      },
    };
  }

  describe(`${name} as an identity provider`, () => {
    it('signs up an unverified login, and emails nothing yet', async () => {
      const { person, email, codes } = await withLogin();
      expect(person).toEqual({
        email,
        emailVerified: false,
        hasSocialLink: false,
        createdAt: expect.any(Date),
        idToken: expect.stringMatching(/\S/),
      });
      expect(Math.abs(Date.now() - person.createdAt.getTime())).toBeLessThan(10 * 60_000);
      expect(await codes()).toEqual([]);
    });

    it('refuses a second login for an address, in any case, and keeps the first password', async () => {
      const { identity, email, logIn } = await withLogin();
      await expect(
        identity.signUp({ email: email.toUpperCase(), password: NEW_PASSWORD }),
      ).rejects.toMatchObject(refusal('email-already-in-use'));
      expect(await logIn()).toMatchObject({ email });
    });

    it('makes no login from a malformed address or a short password', async () => {
      const { identity, email, unknownAddress } = await withLogin();
      await expect(identity.signUp({ email: 'ada', password: PASSWORD })).rejects.toThrow(
        /valid email address/,
      );
      const short = { email: `short.${email}`, password: 'Ab-1' };
      await expect(identity.signUp(short)).rejects.toThrow(/Password .* characters/);
      await expect(identity.signIn(short, false)).rejects.toMatchObject(unknownAddress);
    });

    it('signs in an unverified login, whatever the case of its address or the spaces round it', async () => {
      const { identity, email, person } = await withLogin();
      await identity.signOut();
      expect(
        await identity.signIn({ email: ` ${email.toUpperCase()} `, password: PASSWORD }, true),
      ).toMatchObject({ email, emailVerified: false, createdAt: person.createdAt });
    });

    it('refuses a wrong password', async () => {
      const { logIn, wrongPassword } = await withLogin();
      await expect(logIn(NEW_PASSWORD)).rejects.toMatchObject(wrongPassword);
      await expect(logIn(`${PASSWORD} `)).rejects.toMatchObject(wrongPassword);
    });

    it('has no ID token to refresh once it is signed out', async () => {
      const { identity } = await withLogin();
      await identity.signOut();
      expect(await identity.refreshIdToken()).toBeNull();
    });

    it('verifies an address with the emailed code, once, signed out or not', async () => {
      const { identity, logIn, verificationCode } = await withLogin();
      const code = await verificationCode();
      await identity.signOut();
      await identity.verifyEmail(code);
      expect(await logIn()).toMatchObject({ emailVerified: true });
      await expect(identity.verifyEmail(code)).rejects.toMatchObject(
        refusal('invalid-action-code'),
      );
    });

    it('refuses a made-up code, and one that was sent for another purpose', async () => {
      const { identity, logIn, verificationCode, resetCode } = await withLogin();
      const [forEmail, forPassword] = [await verificationCode(), await resetCode()];
      for (const attempt of [
        () => identity.verifyEmail('made-up'),
        () => identity.verifyResetCode('made-up'),
        () => identity.resetPassword('made-up', NEW_PASSWORD),
        () => identity.verifyEmail(forPassword),
        () => identity.verifyResetCode(forEmail),
        () => identity.resetPassword(forEmail, NEW_PASSWORD),
      ]) {
        await expect(attempt()).rejects.toMatchObject(refusal('invalid-action-code'));
      }
      expect(await logIn()).toMatchObject({ emailVerified: false });
    });

    it('says nothing, and sends nothing, when asked to reset an unknown address', async () => {
      const { identity, email, codes } = await withLogin();
      await identity.sendPasswordReset(`unknown.${email}`);
      expect(await codes(`unknown.${email}`)).toEqual([]);
    });

    it('resets a password with the emailed code, once, which also proves the address', async () => {
      const { identity, logIn, resetCode, wrongPassword } = await withLogin();
      const code = await resetCode();
      await identity.verifyResetCode(code);
      await identity.resetPassword(code, NEW_PASSWORD);
      await expect(logIn()).rejects.toMatchObject(wrongPassword);
      expect(await logIn(NEW_PASSWORD)).toMatchObject({ emailVerified: true });
      await expect(identity.verifyResetCode(code)).rejects.toMatchObject(
        refusal('invalid-action-code'),
      );
    });

    it('leaves a reset code usable after a password that is too short', async () => {
      const { identity, logIn, resetCode, email } = await withLogin();
      const code = await resetCode();
      await expect(identity.resetPassword(code, 'Ab-1')).rejects.toThrow(/Password .* characters/);
      await identity.resetPassword(code, NEW_PASSWORD);
      expect(await logIn(NEW_PASSWORD)).toMatchObject({ email });
    });

    it('changes a password only for someone who gives the current one', async () => {
      const { identity, email, logIn, wrongPassword } = await withLogin();
      await expect(
        identity.changePassword({ email, password: 'wrong' }, NEW_PASSWORD),
      ).rejects.toMatchObject(refusal('wrong-password'));
      await identity.changePassword({ email, password: PASSWORD }, NEW_PASSWORD);
      await expect(logIn()).rejects.toMatchObject(wrongPassword);
      expect(await logIn(NEW_PASSWORD)).toMatchObject({ email });
    });
  });
}
