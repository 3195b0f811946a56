import * as z from 'zod/mini';
import {
  contactDetails,
  describeAddress,
  describeInsurance,
  describePharmacy,
} from '@core/people/contact';
import { demographics } from '@core/people/demographics';
import { GENDERS } from '@core/people/gender';
import { formatPhone } from '@core/people/phone';
import { SEXES } from '@core/people/sex';
import { optionalPhone } from '@core/rules/person';
import { line } from '@core/rules/text';
import { formatDate } from '@core/time/format';
import { showChoice } from './answer-types';
import { defineSection } from './section';

export const generalInformation = defineSection({
  key: 'general-information',
  title: 'General information',
  summary: 'Name, birth date and how to get in touch',
  fields: {
    ...demographics.shape,
    occupation: z.nullable(z.partial(z.strictObject({ occupationId: line(), occupation: line() }))),
    primaryCarePhone: optionalPhone,
    ...contactDetails.shape,
  },
  labels: {
    firstName: { label: 'First name' },
    middleName: { label: 'Middle name', followUp: true },
    lastName: { label: 'Last name' },
    preferredName: { label: 'Preferred name' },
    pronouns: { label: 'Pronouns' },
    birthDate: { label: 'Date of birth', show: formatDate },
    gender: { label: 'Gender', show: showChoice(GENDERS) },
    genderOther: { label: 'Gender, in own words', followUp: true },
    sex: { label: 'Sex at birth', show: showChoice(SEXES) },
    email: { label: 'Email' },
    phone: { label: 'Phone', show: formatPhone },
    secondPhone: { label: 'Second phone', show: formatPhone },
    address: { label: 'Address', show: describeAddress },
    occupation: { label: 'Occupation', show: ({ occupation }) => occupation ?? '' },
    primaryCarePhone: { label: 'Primary care phone', show: formatPhone },
    emergencyContactName: { label: 'Emergency contact' },
    emergencyContactRelation: { label: 'Emergency contact’s relation', followUp: true },
    emergencyContactPhone: { label: 'Emergency contact phone', show: formatPhone, followUp: true },
    pharmacy: { label: 'Pharmacy', show: describePharmacy },
    insurance: { label: 'Insurance', show: describeInsurance },
  },
  isVoid: ({ gender }) => ({ genderOther: Boolean(gender) && gender !== 'other' }),
});
