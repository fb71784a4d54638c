import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import {
  type ApprovalStatus,
  PermissionsAnsweredDocument,
  type PermissionsAnsweredQuery,
} from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { Loaded, Pager, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Entry } from '../delegations/entry.js'
import { Targets } from './exact-block.js'
import styles from './permissions.module.css'
import { ASKED } from './request-words.js'
import { Folder } from './rule-terms.js'

const LIST = 'requests'

const words = translated({
  en: {
    title: 'Past requests',
    none: 'It has not asked for permission yet.',
    byRule: 'under a standing rule',
    madeRule: 'made a standing rule',
  },
  zh: {
    title: '过往许可请求',
    none: '它还没有请求过许可。',
    byRule: '依据常设规则',
    madeRule: '已建立常设规则',
  },
})

const OUTCOME = labelsOf<ApprovalStatus>({
  PENDING: ['Waiting', '待答复'],
  GRANTED: ['Allowed', '已允许'],
  DENIED: ['Denied', '已拒绝'],
  EXPIRED: ['Expired', '已过期'],
  FAILED: ['Ended', '已失效'],
})

type Answered = PermissionsAnsweredQuery['approvals']['nodes'][number]

function PastRequest({ approval }: { approval: Answered }): ReactNode {
  const { status, summary, note, createdAt, decidedAt, permission } = approval
  // What a rule allows is settled in the instant in which it is asked.
  const ruleNote = decidedAt === createdAt ? words.byRule : words.madeRule
  return (
    <Entry
      outcome={OUTCOME[status]}
      tone={status === 'DENIED' ? 'bad' : 'neutral'}
      time={createdAt}
    >
      {permission ? (
        <div className={styles.terms}>
          <p>
            {permission.run ? (
              <Link href={paths.run(permission.run)}>{ASKED[permission.kind]}</Link>
            ) : (
              ASKED[permission.kind]
            )}{' '}
            {permission.rule && <span className="muted">· {ruleNote}</span>}
          </p>
          <Targets targets={permission.targets} />
          {permission.directory && <Folder path={permission.directory} />}
        </div>
      ) : (
        // The request itself is deleted after 30 days.
        <p lang="en">{summary}</p>
      )}
      {note && <q className="muted">{note}</q>}
    </Entry>
  )
}

/** What an agent has asked for and how it was answered, including what its rules let through. */
export function PastRequests({ agentId }: { agentId: string }): ReactNode {
  const live = useLive(PermissionsAnsweredDocument, { id: agentId, before: usePageCursor(LIST) })
  return (
    <Section title={words.title}>
      <Loaded live={live}>
        {({ approvals }) => (
          <>
            <Rows items={approvals.nodes.toReversed()} empty={words.none}>
              {(approval) => <PastRequest key={approval.id} approval={approval} />}
            </Rows>
            <Pager pageInfo={approvals.pageInfo} list={LIST} newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}
