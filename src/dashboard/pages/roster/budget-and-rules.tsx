import type { ReactNode } from 'react'
import { useViewer } from '../../data/session.js'
import { PastRequests } from '../permissions/past-requests.js'
import { PermissionRules } from '../permissions/rules.js'
import { Budget } from '../usage/budget.js'
import { answersFor, type Profile } from './profile.js'

/** A moderator sets the budget of an agent that nobody keeps, but never its rules. */
export function BudgetAndRules({ actor }: { actor: Profile }): ReactNode {
  const isOwn = answersFor(useViewer(), actor)
  return (
    <>
      <Budget agent={actor} />
      {isOwn && <PermissionRules agentId={actor.id} />}
      {isOwn && <PastRequests agentId={actor.id} />}
    </>
  )
}
