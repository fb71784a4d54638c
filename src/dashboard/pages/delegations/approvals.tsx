import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useSession } from '../../data/session.js'
import {
  type ApprovalStatus,
  type DelegationsApprovalFragment,
  DelegationsApprovalsDocument,
} from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { problemInWords } from '../../language/problems.js'
import { ActButton } from '../../ui/button.js'
import { TextField } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Empty, Loaded, Pager, Rows } from '../../ui/lists.js'
import type { Tone } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { Entry } from './entry.js'

const words = translated({
  en: {
    title: 'Approvals',
    none: 'The agent has not had to ask for anything.',
    exact: 'The exact request',
    approve: 'Approve',
    deny: 'Deny',
    denyTitle: 'Deny this request?',
    note: 'Why, for the agent (optional)',
  },
  zh: {
    title: '审批',
    none: '该 Agent 还没有提出过请求。',
    exact: '请求原文',
    approve: '批准',
    deny: '拒绝',
    denyTitle: '拒绝这个请求？',
    note: '告诉 Agent 原因（可选）',
  },
})

const STATUS = labelsOf<ApprovalStatus>({
  PENDING: ['Waiting', '待审批'],
  GRANTED: ['Approved', '已批准'],
  DENIED: ['Denied', '已拒绝'],
  EXPIRED: ['Expired', '已过期'],
  FAILED: ['Failed', '未能执行'],
})

const TONES: Record<ApprovalStatus, Tone> = {
  PENDING: 'warn',
  GRANTED: 'neutral',
  DENIED: 'bad',
  EXPIRED: 'neutral',
  FAILED: 'bad',
}

function Decision({ approval }: { approval: DelegationsApprovalFragment }): ReactNode {
  const { act } = useSession()
  const { id, summary } = approval
  return (
    <div className="inline">
      <ActButton act={() => act(mutations.approvalGrant, { id })}>{words.approve}</ActButton>
      <FormDialog
        opener={words.deny}
        variant="quiet"
        title={words.denyTitle}
        description={summary}
        submit={words.deny}
        isDangerous
        onSubmit={(entries) => act(mutations.approvalDeny, { id, note: entries.optional('note') })}
      >
        <TextField name="note" label={words.note} />
      </FormDialog>
    </div>
  )
}

interface ApprovalProps {
  approval: DelegationsApprovalFragment
  mayDecide?: boolean
}

function Approval({ approval, mayDecide }: ApprovalProps): ReactNode {
  const { status, summary, reason, note, error, createdAt } = approval
  return (
    <Entry outcome={STATUS[status]} tone={TONES[status]} time={createdAt}>
      <p>{summary}</p>
      {status === 'PENDING' && (
        <>
          <p className="muted">{reason}</p>
          <details>
            <summary>{words.exact}</summary>
            <pre>{`${approval.action} ${approval.arguments}`}</pre>
          </details>
        </>
      )}
      {note && <q className="muted">{note}</q>}
      {status === 'FAILED' && error && <p className="muted">{problemInWords(error)}</p>}
      {mayDecide && <Decision approval={approval} />}
    </Entry>
  )
}

interface ApprovalsProps {
  delegationId: string
  mayDecide: boolean
}

export function Approvals({ delegationId, mayDecide }: ApprovalsProps): ReactNode {
  const waitingAfter = usePageCursor('waiting')
  const before = usePageCursor('decided')
  const live = useLive(DelegationsApprovalsDocument, { id: delegationId, waitingAfter, before })
  return (
    <Section title={words.title}>
      <Loaded live={live}>
        {({ waiting, decided }) => (
          <>
            {waiting.nodes.length + decided.nodes.length === 0 && <Empty>{words.none}</Empty>}
            {waiting.nodes.length > 0 && (
              // Oldest first, so that a new request never slides under the pointer.
              <Rows items={waiting.nodes} empty={null}>
                {(each) => <Approval key={each.id} approval={each} mayDecide={mayDecide} />}
              </Rows>
            )}
            <Pager pageInfo={waiting.pageInfo} list="waiting" />
            {decided.nodes.length > 0 && (
              <Rows items={decided.nodes.toReversed()} empty={null}>
                {(each) => <Approval key={each.id} approval={each} />}
              </Rows>
            )}
            <Pager pageInfo={decided.pageInfo} list="decided" newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}
