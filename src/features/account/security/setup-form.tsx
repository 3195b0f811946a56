import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { codeForm, type SecondFactorOffer } from '@core/account/security/contract';
import { offerSecondFactor, setSecondFactor } from '@core/account/security/use-cases';
import { CodeField } from '@/components/form/code-field';
import { Form } from '@/components/form/form';
import { SubmitButton } from '@/components/form/submit-button';
import { useZodForm } from '@/components/form/use-zod-form';
import { Loaded } from '@/components/ui/loaded';
import { QrCode } from '@/components/ui/qr-code';
import { useRead, useUseCase } from '@/hooks/use-cases';

const FORMS = {
  first: z.extend(codeForm, { currentCode: z.string() }),
  replacing: z.extend(codeForm, { currentCode: codeForm.shape.code }),
};

interface SetupProps {
  isReplacing?: boolean;
  onSetUp: (recoveryCodes: string[]) => void;
}

function Steps({
  offer,
  isReplacing,
  onSetUp,
}: SetupProps & { offer: SecondFactorOffer }): ReactNode {
  const confirm = useUseCase(setSecondFactor);
  const form = useZodForm(FORMS[isReplacing ? 'replacing' : 'first'], {
    code: '',
    currentCode: '',
  });
  return (
    <Form
      form={form}
      failureTitle="Nothing was changed"
      onSubmit={async ({ code, currentCode }) => {
        const body = { setupToken: offer.setupToken, code, currentCode: currentCode || undefined };
        onSetUp((await confirm({ body })).recoveryCodes);
      }}
    >
      <div className="space-y-1">
        <p>
          Scan this with an authenticator app on your phone, such as Google Authenticator or
          Microsoft Authenticator.
        </p>
        <QrCode text={offer.uri} label="QR code for your authenticator app" />
        <p className="text-center text-muted">
          Or{' '}
          <a href={offer.uri} className="link">
            open the app on this device
          </a>
          , or enter this key:
        </p>
        <code className="block rounded-lg border bg-canvas p-2 text-center select-all">
          {offer.secret.replace(/.{4}(?!$)/g, '$& ')}
        </code>
      </div>
      <CodeField
        control={form.control}
        name="code"
        label={isReplacing ? 'Code from the new app' : 'Code from the app'}
        hint="The six digits that it now shows for Throughline."
        inputMode="numeric"
      />
      {isReplacing && (
        <CodeField
          control={form.control}
          name="currentCode"
          label="Code from the old app"
          hint="Or one of your recovery codes."
        />
      )}
      <SubmitButton>{isReplacing ? 'Change app' : 'Turn on'}</SubmitButton>
    </Form>
  );
}

export function SetupForm(props: SetupProps): ReactNode {
  // Steady, or coming back from the authenticator app would bring another secret.
  const offer = useRead(offerSecondFactor, {}, { cache: 'never', steady: true });
  return <Loaded query={offer}>{(found) => <Steps {...props} offer={found} />}</Loaded>;
}
