import {
  Circle,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CirclePause,
  CirclePlay,
  CircleQuestionMark,
  CircleStop,
  CircleX,
  Contrast,
  Eye,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import type * as Schema from '../generated/graphql.js'
import type { Tone } from './notice.js'
import styles from './tones.module.css'

type State =
  | Schema.QuestStatus
  | Schema.TaskStatus
  | Schema.PartyStatus
  | Schema.DelegationStatus
  | Schema.RunStatus

/** A state has a shape as well as a colour, for those who cannot tell the colours apart. */
const LOOKS: Record<State, [LucideIcon, Tone]> = {
  OPEN: [Circle, 'neutral'],
  FORMING_PARTY: [CircleDashed, 'info'],
  RECRUITING: [CircleDashed, 'info'],
  ASSIGNED: [CircleDot, 'info'],
  IN_PROGRESS: [Contrast, 'warn'],
  ACTIVE: [CircleDot, 'good'],
  BLOCKED: [CircleAlert, 'bad'],
  PAUSED: [CirclePause, 'warn'],
  SUSPENDED: [CirclePause, 'bad'],
  REVIEW: [Eye, 'accent'],
  IN_REVIEW: [Eye, 'accent'],
  DELIVERING: [Eye, 'accent'],
  COMPLETED: [CircleCheck, 'good'],
  CANCELLED: [CircleX, 'neutral'],
  DISBANDED: [CircleX, 'neutral'],
  REVOKED: [CircleX, 'bad'],
  EXPIRED: [CircleX, 'neutral'],
  RUNNING: [CirclePlay, 'info'],
  SUCCEEDED: [CircleCheck, 'good'],
  FAILED: [CircleAlert, 'bad'],
  STOPPED: [CircleStop, 'neutral'],
  LOST: [CircleQuestionMark, 'bad'],
}

interface StatusProps<Value extends State> {
  value: Value
  labels: Record<Value, string>
  iconOnly?: boolean
}

export function Status<Value extends State>({
  value,
  labels,
  iconOnly,
}: StatusProps<Value>): ReactNode {
  const [Icon, tone] = LOOKS[value]
  const label = labels[value]
  return (
    <span className={`${styles.status} ${styles[tone]}`} title={iconOnly ? label : undefined}>
      {iconOnly ? <Icon aria-label={label} /> : <Icon />}
      {!iconOnly && label}
    </span>
  )
}
