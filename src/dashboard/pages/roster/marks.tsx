import { Award } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ActorStatus } from '../../generated/graphql.js'
import { Badge } from '../../ui/notice.js'
import { ACTOR_STATUS, BADGE, BADGE_MEANING } from './labels.js'

/** Shows an actor's status, and renders nothing for the usual ACTIVE. */
export function StatusBadge({ status }: { status: ActorStatus }): ReactNode {
  if (status === 'ACTIVE') return null
  return <Badge tone={status === 'SUSPENDED' ? 'bad' : 'neutral'}>{ACTOR_STATUS[status]}</Badge>
}

export function Badges({ names }: { names: readonly string[] }): ReactNode {
  return names.map((name) => (
    <span key={name} title={BADGE_MEANING[name]}>
      <Badge>
        <Award /> {BADGE[name] ?? name}
      </Badge>
    </span>
  ))
}
