import type { Unopenable as Status } from '../../game/index.ts';
import { notices as text } from '../../text/notices.ts';
import { Actions } from '../common/Actions.tsx';
import { downloadRawEvents } from '../exchange/exporting.ts';
import { type Action, useServices } from '../services.ts';

/** A stored game that this version cannot show, and what can still be done with it. */
export function Unopenable({ id, status, more = [] }: { id: string; status: Status; more?: readonly Action[] }) {
  const { library, notices, updateNow } = useServices();
  const exportRaw = { label: text.exportRaw, run: () => downloadRawEvents(library, id, notices) };
  return (
    <div className="panel">
      <p>{text.unopenable[status]}</p>
      <Actions
        actions={status === 'newer' ? [{ label: text.update, run: updateNow }, exportRaw] : [exportRaw, ...more]}
      />
    </div>
  );
}
