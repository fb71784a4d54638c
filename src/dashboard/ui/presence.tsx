import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../data/address.js'
import type { Present } from '../data/presence.js'
import type { RunCondition, ShownPresence } from '../data/shown-presence.js'
import { SHOWN_PRESENCE } from '../language/labels.js'
import { Badge, type Tone } from './notice.js'

const TONES: Partial<Record<ShownPresence, Tone>> = {
  WORKING: 'info',
  ASKING: 'accent',
  SIGNED_OUT: 'bad',
  STUCK: 'bad',
  OUT_OF_QUOTA: 'warn',
  FAILING: 'bad',
  SILENT: 'bad',
} satisfies Record<RunCondition, Tone>

interface PresenceProps {
  actor: Present
  presence: ShownPresence
  /** Set this to write out a plain presence too, which otherwise only the avatar's dot shows. */
  always?: boolean
}

/** Says that an agent is working or in trouble, and links to the run that shows it. */
export function PresenceMark({ actor, presence, always }: PresenceProps): ReactNode {
  const tone = TONES[presence]
  const label = SHOWN_PRESENCE[presence]
  if (!tone || !actor.lastRun) return always && label
  return (
    <Link href={paths.run(actor.lastRun)}>
      <Badge tone={tone}>{label}</Badge>
    </Link>
  )
}
