import { createContext, type ReactNode, useState } from 'react'
import { ClientError } from '../../../client/errors.js'
import { termsInFull } from '../../language/amounts.js'
import { translated } from '../../language/language.js'
import { inputProblem } from '../../language/problems.js'
import { Button } from '../../ui/button.js'
import type { Entries } from '../../ui/entries.js'
import { Notice } from '../../ui/notice.js'
import { freeSeats, type Quest, type Role } from './standing.js'

const words = translated({
  en: {
    changed: (terms: string) => `The quest has just been edited. Its terms are now: ${terms}`,
    use: 'Use the new terms',
    stale: 'Nothing was sent. Read the new terms first.',
  },
  zh: {
    changed: (terms) => `委托刚刚被修改，现在的条件是：${terms}`,
    use: '采用新条件',
    stale: '未发送。请先阅读新的条件。',
  },
})

/** The quest's revision when its page opened. The page is live, so its reader may have missed an edit. */
export const FirstRevision = createContext(0)

interface Props {
  quest: Quest
  /** This is left out for an OPEN quest, which has no roles. */
  role?: Role
}

function freeSeatInWords({ quest, role }: Props): string {
  const own = role && freeSeats(role)[0]?.reward
  const seats = quest.roles.flatMap((each) => each.seats).filter((seat) => !seat.closed).length
  const sharedReward = !own && seats > 1 && quest.reward ? { ...quest.reward, seats } : null
  const reward = sharedReward ? null : (own ?? quest.reward)
  return termsInFull({ reward, sharedReward, deadline: quest.deadline }, quest)
}

/**
 * Shows a free seat's terms in a dialog, and keeps their revision for `revisionIn`. Newer terms count
 * only once the reader has accepted them.
 */
export function TermsRead(props: Props): ReactNode {
  const present = { revision: props.quest.revision, terms: freeSeatInWords(props) }
  const [read, setRead] = useState(present)
  return (
    <>
      <input type="hidden" name="revision" value={read.revision} />
      <p className="strong">{read.terms}</p>
      {present.revision !== read.revision && (
        <Notice tone="warn">
          <div className="inline">
            <span className="grow">{words.changed(present.terms)}</span>
            <Button onClick={() => setRead(present)}>{words.use}</Button>
          </div>
        </Notice>
      )}
    </>
  )
}

/** Replaces a STALE refusal's message, which tells a program how to go on, with one for a person. */
export function inPlainWords(error: unknown): never {
  throw error instanceof ClientError && error.code === 'STALE' ? inputProblem(words.stale) : error
}

export function revisionIn(entries: Entries): number {
  return Number(entries.text('revision'))
}
