import { t } from '@lingui/core/macro';
import type { ComponentType, VNode } from 'preact';
import { Folded } from '../../ui/layout/folded';
import { onDemand } from '../../ui/layout/on-demand';

const SettingsForm = onDemand(
  async (): Promise<ComponentType> => (await import('./settings-form')).SettingsForm,
);

export function SettingsPanel(): VNode {
  return (
    <Folded summary={t`Settings and keys`}>
      <SettingsForm />
    </Folded>
  );
}
