import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatPhone } from '@core/people/phone';
import { describeSex } from '@core/people/sex';
import { formatDayOf } from '@core/time/format';
import { PatientStatusBadge } from '@/components/clinical/patient-status';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Detail, Details } from '@/components/ui/details';
import { useRecord } from '@/hooks/record';
import { useRight } from '@/hooks/session';
import { ArchiveButton } from './archive-controls';
import { DetachLoginButton } from './detach-login';
import { TagsDialog } from './tags-dialog';

function Tags(): ReactNode {
  const [{ tags }, mayEdit] = [useRecord().patient, useRight('edit-patients')];
  const [isEditing, setEditing] = useState(false);
  const edit = mayEdit && (
    <Button
      variant="quiet"
      size="small"
      className="-my-1.5 -mr-3"
      aria-label="Edit tags"
      onClick={() => setEditing(true)}
    >
      Edit
    </Button>
  );
  return (
    <Detail label="Tags" action={edit}>
      {tags.join(', ') || <span className="text-muted">None</span>}
      {isEditing && <TagsDialog onClose={() => setEditing(false)} />}
    </Detail>
  );
}

export function ContactCard(): ReactNode {
  const { patient, pathTo } = useRecord();
  const mayMerge = useRight('edit-charts');
  const missing = patient.withheld.includes('general-information') ? (
    <Badge tone="warning">Withheld</Badge>
  ) : (
    <span className="text-muted">Not given</span>
  );
  return (
    <Card
      flush
      title="Contact"
      action={
        <Link to={pathTo('/intake/general-information')} className="link">
          All details
        </Link>
      }
    >
      <Details>
        <Detail label="Email">{patient.email ?? missing}</Detail>
        <Detail label="Phone">{patient.phone ? formatPhone(patient.phone) : missing}</Detail>
        <Detail label="Sex at birth">{describeSex(patient) ?? missing}</Detail>
        <Tags />
        <Detail label="Patient since">{formatDayOf(patient.addedAt)}</Detail>
        <Detail label="Status" action={<ArchiveButton />}>
          <span className="flex flex-wrap items-center gap-x-2 gap-y-3">
            <PatientStatusBadge status={patient.status} />
            <DetachLoginButton />
          </span>
        </Detail>
        {mayMerge && (
          <Detail label="A second chart">
            <Link to={pathTo('/merge')} className="link">
              Merge, or undo a merge
            </Link>
          </Detail>
        )}
      </Details>
    </Card>
  );
}
