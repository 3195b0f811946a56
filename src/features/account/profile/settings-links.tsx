import type { ReactNode } from 'react';
import { codesOf } from '@core/rules/choice';
import { SETTING_GROUPS } from '@/components/slices/groups';
import { useDeclared } from '@/components/slices/slices';
import { Card } from '@/components/ui/card';
import { IconTile } from '@/components/ui/icon-tile';
import { LinkList, LinkRow } from '@/components/ui/link-list';

export function SettingsLinks(): ReactNode {
  const declared = useDeclared('settings');
  return codesOf(SETTING_GROUPS).map((group) => {
    const settings = declared.filter(({ under }) => under === group);
    if (settings.length === 0) return null;
    return (
      <Card key={group} flush title={SETTING_GROUPS[group]}>
        <LinkList>
          {settings.map(({ to, label, detail, icon }) => (
            <LinkRow key={to} to={to} lead={<IconTile icon={icon} />} detail={detail}>
              <span className="font-medium">{label}</span>
            </LinkRow>
          ))}
        </LinkList>
      </Card>
    );
  });
}
