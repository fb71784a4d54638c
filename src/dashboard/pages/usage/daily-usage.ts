import { type Live, useLive } from '../../data/live.js'
import { UsageByDayDocument, type UsageByDayQuery } from '../../generated/graphql.js'
import type { Span } from './periods.js'

export const TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone

export function useDailyUsage(span: Span, agentId?: string): Live<UsageByDayQuery> {
  return useLive(UsageByDayDocument, { ...span, agentId, timeZone: TIME_ZONE })
}
