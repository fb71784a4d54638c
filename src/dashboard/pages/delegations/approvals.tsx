import type { ReactNode } from 'react'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import {
  type ApprovalStatus,
  type DelegationsApprovalFragment,
  DelegationsApprovalsDocument,
} from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { language, translated } from '../../language/language.js'
import { problemInWords } from '../../language/problems.js'
import { Empty, Loaded, Pager, Rows } from '../../ui/lists.js'
import type { Tone } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { Approval } from '../home/approval.js'
import { CHINESE_ACT } from '../home/approval-words.js'
import { Entry } from './entry.js'

const words = translated({
  en: { title: 'Approvals', none: 'The agent has not had to ask for anything.' },
  zh: { title: '审批', none: '该 Agent 还没有提出过请求。' },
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

function Decided({ approval }: { approval: DelegationsApprovalFragment }): ReactNode {
  const { status, action, summary, note, error, createdAt } = approval
  const chineseAct = language === 'zh' && CHINESE_ACT[action]
  return (
    <Entry outcome={STATUS[status]} tone={TONES[status]} time={createdAt}>
      <p>
        {chineseAct && <span className="strong">{chineseAct} </span>}
        <span lang="en">{summary}</span>
      </p>
      {note && <q className="muted">{note}</q>}
      {status === 'FAILED' && error && <p className="muted">{problemInWords(error)}</p>}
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
              // The oldest come first, so that a new request never slides under the pointer.
              <Rows items={waiting.nodes} empty={null}>
                {(each) => <Approval key={each.id} approval={each} isReadOnly={!mayDecide} />}
              </Rows>
            )}
            <Pager pageInfo={waiting.pageInfo} list="waiting" />
            {decided.nodes.length > 0 && (
              <Rows items={decided.nodes.toReversed()} empty={null}>
                {(each) => <Decided key={each.id} approval={each} />}
              </Rows>
            )}
            <Pager pageInfo={decided.pageInfo} list="decided" newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}
