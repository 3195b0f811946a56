import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { PROXY_STATUSES, type ProxyRole } from '@core/people/proxy';
import { personForm } from '@core/record/family/family';
import { inviteCarer, nameGuardian } from '@core/record/family/use-cases';
import { CheckboxField } from '@/components/form/checkbox-field';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { EmailField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Dialog } from '@/components/ui/dialog';
import { useRecord } from '@/hooks/record';
import { useToast } from '@/hooks/toast';
import { useAction } from '@/hooks/use-cases';

const schema = z.extend(personForm, { invite: z.boolean() });

const WORDS = {
  guardian: {
    title: 'Add a parent or guardian',
    description: 'Check first that they have the right to this child’s record.',
    relation: 'Such as Mother, or Foster parent.',
    submit: 'Add guardian',
  },
  carer: {
    title: 'Invite a carer',
    description:
      'They will see your record, messages and visits at all your practices, and can add to them. They need to know your date of birth.',
    relation: 'Such as Daughter, or Neighbor.',
    submit: 'Send invitation',
  },
};

export function PersonDialog({
  as: role,
  onClose,
}: {
  as: ProxyRole;
  onClose: () => void;
}): ReactNode {
  const [{ patientId }, toast] = [useRecord(), useToast()];
  const [addGuardian, addCarer] = [useAction(nameGuardian), useAction(inviteCarer)];
  const form = useKeptForm(
    schema,
    { name: '', email: '', relation: '', invite: true },
    { name: role },
  );
  const [{ control }, words] = [form, WORDS[role]];
  return (
    <Dialog title={words.title} description={words.description} onClose={onClose}>
      <Form
        form={form}
        onSubmit={async (body) => {
          const { name, status } = await (role === 'guardian'
            ? addGuardian.mutateAsync({ patientId, body })
            : addCarer.mutateAsync({ body }));
          toast({
            type: 'success',
            title: `${name} is added`,
            description: PROXY_STATUSES[status],
          });
          onClose();
        }}
      >
        <TextField control={control} name="name" label="Their name" />
        <EmailField control={control} name="email" label="Their email" />
        <TextField control={control} name="relation" label="Relation" hint={words.relation} />
        {role === 'guardian' && (
          <CheckboxField
            control={control}
            name="invite"
            label="Grant access now"
            hint="They are emailed an invitation to a login of their own."
          />
        )}
        <FormActions submit={words.submit} cancel={onClose} />
      </Form>
    </Dialog>
  );
}
