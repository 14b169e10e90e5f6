import { t } from '@lingui/core/macro';
import { Page } from '../ui/page/Page.tsx';
import { BackToGame } from '../ui/page/Placeholder.tsx';

export default function UnknownScreen() {
  return (
    <Page>
      <BackToGame text={t`Gaps has no page at this address.`} />
    </Page>
  );
}
