import { Plus, Tag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { describeVisitType } from '@core/care/calendar/format';
import { listVisitTypes } from '@core/care/calendar/use-cases';
import { BOOKERS } from '@core/care/calendar/visit-type';
import { countOf } from '@core/time/format';
import { Swatch } from '@/components/care/visit-colour';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { useRead } from '@/hooks/use-cases';
import { TypeDialog } from './type-dialog';

export function TypesCard(): ReactNode {
  const types = useRead(listVisitTypes, {});
  const [openId, setOpenId] = useState<string | null>(null);
  const add = (
    <Button size="small" onClick={() => setOpenId('new')}>
      <Plus size={16} aria-hidden /> Add a type
    </Button>
  );
  return (
    <Card flush title="Visit types" action={add}>
      <Loaded query={types}>
        {(practice) => (
          <>
            {practice.data.length === 0 && (
              <EmptyState icon={Tag} title="No visit types yet">
                A type gives a visit its length, colour, price and forms. New patients can book only
                a type that is open to them.
              </EmptyState>
            )}
            <ul className="divide-y">
              {practice.data.map((type) => (
                <li key={type.id} className="flex items-center gap-3 px-4 py-3 sm:px-6">
                  <div className="min-w-0 grow">
                    <p className="font-medium">
                      <Swatch colour={type.colour} /> {type.name}{' '}
                      {type.isRetired && <Badge>Retired</Badge>}
                    </p>
                    <p>
                      {describeVisitType(type, practice.currency)}
                      {type.formIds.length > 0 && ` · ${countOf(type.formIds.length, 'form')}`}
                    </p>
                    <p className="text-muted">{BOOKERS[type.bookedBy]}</p>
                  </div>
                  <Button variant="secondary" size="small" onClick={() => setOpenId(type.id)}>
                    Edit<span className="sr-only"> {type.name}</span>
                  </Button>
                </li>
              ))}
            </ul>
            {openId && (
              <TypeDialog
                type={practice.data.find(({ id }) => id === openId)}
                practice={practice}
                onClose={() => setOpenId(null)}
              />
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
