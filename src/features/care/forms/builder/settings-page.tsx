import type { ReactNode } from 'react';
import { formSettings, type FormSettings } from '@core/care/forms/contract';
import { getFormSettings, updateFormSettings } from '@core/care/forms/use-cases';
import { SECTION_KEYS } from '@core/contract/parts';
import { titleOf } from '@core/record/intake/part-titles';
import { ChoicesField } from '@/components/form/choice-fields';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { TextAreaField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Loaded } from '@/components/ui/loaded';
import { Page, TO_SETTINGS } from '@/components/ui/page';
import { useToast } from '@/hooks/toast';
import { useAction, useRead } from '@/hooks/use-cases';

const SECTIONS = Object.fromEntries(SECTION_KEYS.map((key) => [key, titleOf(key)]));

function SettingsForm({
  settings: { version, ...values },
}: {
  settings: FormSettings & { version: number };
}): ReactNode {
  const [update, toast] = [useAction(updateFormSettings), useToast()];
  const form = useKeptForm(formSettings, values, { version });
  return (
    <Form
      form={form}
      className="gap-5 card p-4 sm:p-6"
      onSubmit={async (changed) => {
        await update.mutateAsync({ body: { ...changed, version: form.version } });
        toast({ type: 'success', title: 'Settings saved' });
      }}
    >
      <ChoicesField
        control={form.control}
        name="intakeSections"
        label="Intake sections to ask for"
        hint="An intake counts as complete with these. A patient can still fill in the others."
        options={SECTIONS}
      />
      <TextAreaField
        control={form.control}
        name="urgentHelp"
        label="Urgent-help text"
        hint="A patient sees it on giving an answer that alerts, such as to a question on self-harm. Check that its numbers are right where you are."
      />
      <FormActions submit="Save" cancel="/settings" />
    </Form>
  );
}

export function FormSettingsPage(): ReactNode {
  return (
    <Page narrow title="Intake and urgent help" back={TO_SETTINGS}>
      <Loaded query={useRead(getFormSettings, {}, { cache: 'never' })}>
        {(settings) => <SettingsForm settings={settings} />}
      </Loaded>
    </Page>
  );
}
