import * as z from 'zod/mini';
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
    emergencyContactName: line(),
    emergencyContactPhone: optionalPhone,
  },
  labels: {
    firstName: { label: 'First name' },
    middleName: { label: 'Middle name', followUp: true },
    lastName: { label: 'Last name' },
    birthDate: { label: 'Date of birth', show: formatDate },
    gender: { label: 'Gender', show: showChoice(GENDERS) },
    genderOther: { label: 'Gender, in own words', followUp: true },
    sex: { label: 'Sex at birth', show: showChoice(SEXES) },
    email: { label: 'Email' },
    phone: { label: 'Phone', show: formatPhone },
    occupation: { label: 'Occupation', show: ({ occupation }) => occupation ?? '' },
    primaryCarePhone: { label: 'Primary care phone', show: formatPhone },
    emergencyContactName: { label: 'Emergency contact' },
    emergencyContactPhone: { label: 'Emergency contact phone', show: formatPhone },
  },
  isVoid: ({ gender }) => ({ genderOther: Boolean(gender) && gender !== 'other' }),
});
