import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { AgentCondition } from '../../client/agent-condition.js'
import { paths } from '../data/address.js'
import type { Present } from '../data/presence.js'
import type { ShownPresence } from '../data/shown-presence.js'
import { SHOWN_PRESENCE } from '../language/labels.js'
import { Badge, type Tone } from './notice.js'

const TONES: Partial<Record<ShownPresence, Tone>> = {
  WORKING: 'info',
  ASKING: 'accent',
  SIGNED_OUT: 'bad',
  STUCK: 'bad',
  AT_BUDGET: 'warn',
  OUT_OF_QUOTA: 'warn',
  FAILING: 'bad',
  SILENT: 'bad',
} satisfies Record<AgentCondition, Tone>

interface PresenceProps {
  actor: Present & { handle: string }
  presence: ShownPresence
  /** Set this to write out a plain presence too, which otherwise only the avatar's dot shows. */
  always?: boolean
}

/** Says that an agent is working or in trouble, and links to the run or budget that shows it. */
export function PresenceMark({ actor, presence, always }: PresenceProps): ReactNode {
  const tone = TONES[presence]
  const label = SHOWN_PRESENCE[presence]
  const href =
    presence === 'AT_BUDGET' ? paths.budget(actor) : actor.lastRun && paths.run(actor.lastRun)
  if (!tone || !href) return always && label
  return (
    <Link href={href}>
      <Badge tone={tone}>{label}</Badge>
    </Link>
  )
}
