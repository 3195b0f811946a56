import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { getProviderProfile, updateProviderProfile } from '@core/auth/profile-use-cases';
import { profile as contract, type ProviderProfile } from '@core/contract/profile';
import { FieldRow } from '@/components/form/field-frame';
import { Form } from '@/components/form/form';
import { FormActions } from '@/components/form/form-actions';
import { PictureField } from '@/components/form/picture-field';
import { NpiField, SpecialtiesField } from '@/components/form/provider-fields';
import { PhoneField, TextField } from '@/components/form/text-fields';
import { useKeptForm } from '@/components/form/use-kept-form';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { useRefreshSession } from '@/platform/session';
import { useToast } from '@/platform/toast';
import { useAction, useRead } from '@/platform/use-cases';

function ProfileForm({ profile }: { profile: ProviderProfile }): ReactNode {
  const [update, refreshSession, toast, navigate] = [
    useAction(updateProviderProfile),
    useRefreshSession(),
    useToast(),
    useNavigate(),
  ];
  const form = useKeptForm(contract.updateProviderProfile.body, {
    ...profile,
    npi: profile.npi ?? '',
  });
  const { control } = form;
  return (
    <Form
      form={form}
      onSubmit={async (body) => {
        await update.mutateAsync({ body });
        await refreshSession();
        toast({ type: 'success', title: 'Profile saved' });
        await navigate('/profile');
      }}
    >
      <Card
        title="You"
        description="Your legal name, in plain letters, as payers and registries hold it."
      >
        <FieldRow>
          <TextField
            control={control}
            name="firstName"
            label="First name"
            autoComplete="given-name"
          />
          <TextField
            control={control}
            name="middleName"
            label="Middle name (optional)"
            autoComplete="additional-name"
          />
          <TextField
            control={control}
            name="lastName"
            label="Last name"
            autoComplete="family-name"
          />
        </FieldRow>
        <PhoneField
          control={control}
          name="phoneNumber"
          label="Phone number (optional)"
          digitsOnly
          autoComplete="tel"
        />
        <PictureField
          control={control}
          name="profileImage"
          label="Picture (optional)"
          of={profile.firstName}
        />
      </Card>
      <Card title="Your work">
        <NpiField control={control} name="npi" />
        <SpecialtiesField control={control} name="specialties" />
      </Card>
      <FormActions submit="Save" cancel="/profile" />
    </Form>
  );
}

export function EditProfilePage(): ReactNode {
  const profile = useRead(getProviderProfile, {}, { cache: 'never' });
  return (
    <Page narrow title="Edit profile" back={{ to: '/profile', label: 'Profile' }}>
      <Loaded query={profile}>{(loaded) => <ProfileForm profile={loaded} />}</Loaded>
    </Page>
  );
}
