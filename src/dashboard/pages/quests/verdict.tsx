import { Star } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useSession } from '../../data/session.js'
import { allows } from '../../data/viewer-actions.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import type { Entries } from '../../ui/entries.js'
import { TextArea } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { NoteDialog } from './parts/note-dialog.js'
import styles from './quest.module.css'
import { type HeldSeat, heldSeats, type Quest } from './standing.js'

const words = translated({
  en: {
    complete: 'Complete and rate',
    completeTitle: 'Complete the quest',
    completeText:
      'This accepts the delivery and pays reputation, and cannot be undone. Ratings are optional and public.',
    changes: 'Ask for changes',
    changesText: 'The party goes back to work, and delivers again.',
    whatToChange: 'What to change',
    ruling: "You rule as a moderator, in the publisher's place.",
    reason: 'Reason for the ruling',
    stars: (count: number) => `${count} of 5 stars`,
  },
  zh: {
    complete: '验收并评分',
    completeTitle: '完成委托',
    completeText: '接受交付并发放信誉，无法撤销。评分可以不填，填写后公开可见。',
    changes: '要求修改',
    changesText: '小队将继续工作，之后重新交付。',
    whatToChange: '需要修改的内容',
    ruling: '你将以管理员身份代替发布者裁决。',
    reason: '裁决理由',
    stars: (count) => `${count} 星（满分 5 星）`,
  },
})

const STARS = [1, 2, 3, 4, 5]

export function StarsGiven({ count }: { count: number }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn with characters
    <span role="img" aria-label={words.stars(count)} className={styles.given}>
      {'★'.repeat(count).padEnd(STARS.length, '☆')}
    </span>
  )
}

function Rating({ seat }: { seat: HeldSeat }): ReactNode {
  const [chosen, setChosen] = useState(0)
  return (
    <div className={styles.seat}>
      <ActorLink actor={seat.holder} withHandle />
      <fieldset aria-label={`@${seat.holder.handle}`} className={styles.stars}>
        {STARS.map((count) => (
          <label key={count}>
            <input
              type="radio"
              name={seat.holder.id}
              value={count}
              aria-label={words.stars(count)}
              onChange={() => setChosen(count)}
            />
            <Star className={count <= chosen ? styles.lit : undefined} />
          </label>
        ))}
      </fieldset>
    </div>
  )
}

export function Verdict({ quest, isRuling }: { quest: Quest; isRuling: boolean }): ReactNode {
  const { act } = useSession()
  const judged = { id: quest.id, deliveryId: quest.latest.nodes[0]?.id }
  // A member can come to hold several seats, when their agents' delegations end, and is rated once.
  const byHolder = new Map(heldSeats(quest.roles).map((seat) => [seat.holder.id, seat]))

  function complete(entries: Entries): Promise<unknown> {
    const ratings = [...byHolder.keys()].flatMap((actorId) => {
      const stars = entries.whole(actorId)
      return stars ? [{ actorId, stars }] : []
    })
    return act(mutations.questComplete, { ...judged, ratings, reason: entries.optional('reason') })
  }
  return (
    <div className="inline">
      {allows(quest, 'QUEST_COMPLETE') && (
        <FormDialog
          opener={words.complete}
          variant="primary"
          title={words.completeTitle}
          description={words.completeText}
          submit={words.completeTitle}
          onSubmit={complete}
        >
          {[...byHolder.values()].map((seat) => (
            <Rating key={seat.id} seat={seat} />
          ))}
          {isRuling && <TextArea name="reason" label={words.reason} required />}
        </FormDialog>
      )}
      {allows(quest, 'QUEST_REQUEST_CHANGES') && (
        <NoteDialog
          opener={words.changes}
          title={words.changes}
          description={words.changesText}
          label={words.whatToChange}
          isRequired
          onSubmit={(entries) =>
            act(mutations.questRequestChanges, { ...judged, reason: entries.text('note') })
          }
        />
      )}
      {isRuling && <span className="muted">{words.ruling}</span>}
    </div>
  )
}
