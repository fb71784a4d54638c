import type { ReactNode } from 'react'

interface FeedProps {
  questId?: string
  actorId?: string
  size?: number
}

/** The latest events, live, with a pager of its own. */
export function ActivityFeed(_props: FeedProps): ReactNode {
  return null
}
