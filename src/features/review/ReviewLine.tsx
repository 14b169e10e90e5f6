import './reviewLine.css';
import { t } from '@lingui/core/macro';
import { mistakesOf } from '../../text/review.ts';
import { Button } from '../../ui/kit/buttons.tsx';
import { type Status, StatusLine } from '../../ui/kit/StatusLine.tsx';
import { mistakeAfter, openingFrame } from './model/moments.ts';
import type { Reviewing } from './useReview.ts';

interface Props {
  readonly status: Status;
  readonly reviewing: Reviewing;
  readonly index: number;
  readonly onSeek: (index: number) => void;
}

/** What a review says under its board. The buttons are apart from the words, so that a phone can give each a row. */
export function ReviewLine({ status: { text, tone, actions = [] }, reviewing, index, onSeek }: Props) {
  const review = reviewing.state === 'done' ? reviewing.review : null;
  const next = mistakeAfter(mistakesOf(review), index);
  const isKey = review && index === openingFrame(review);
  return (
    <div className={isKey ? 'review-line key-moment' : 'review-line'} data-tone={tone}>
      <StatusLine text={text} />
      <div className="actions">
        {reviewing.state === 'working' && (
          <progress aria-label={t`Reviewing each move…`} value={reviewing.review?.progress} />
        )}
        {actions.map(({ label, run }, place) => (
          <Button key={label} label={label} isSmall isPrimary={place === 0 && Boolean(tone)} onClick={() => run()} />
        ))}
        {next && (
          <Button
            label={next.index > index ? t`Next mistake` : t`First mistake`}
            isSmall
            onClick={() => onSeek(next.index)}
          />
        )}
      </div>
    </div>
  );
}
