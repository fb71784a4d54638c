import type { ReactNode } from 'react'
import { useLive } from '../../data/live.js'
import { PermissionsOfRunDocument } from '../../generated/graphql.js'
import { Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Approval } from '../home/approval.js'
import { WAITS_FOR_PERMISSION } from './request-words.js'

/** The requests that a run waits on. It renders nothing when there are none. */
export function RunRequests({ runId }: { runId: string }): ReactNode {
  const { data } = useLive(PermissionsOfRunDocument, { id: runId })
  const waiting = data?.run?.pendingApprovals ?? []
  if (waiting.length === 0) return null
  return (
    <Section title={WAITS_FOR_PERMISSION}>
      <Rows items={waiting} empty={null}>
        {(approval) => <Approval key={approval.id} approval={approval} />}
      </Rows>
    </Section>
  )
}
