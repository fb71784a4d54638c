import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useSession, useViewer } from '../../data/session.js'
import {
  DelegationsOpenInvitesDocument,
  type DelegationsOpenInvitesQuery,
  type InviteKind,
} from '../../generated/graphql.js'
import { AUTONOMY, labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { FormDialog } from '../../ui/form.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Deadline, Time } from '../../ui/time.js'
import { ROLE } from '../roster/labels.js'
import { scopesInWords } from './matrix.js'

const words = translated({
  en: {
    title: 'Open invites',
    none: 'No invite is waiting to be used.',
    claim: 'A claim code or sign-in link',
    made: 'Made',
    ends: 'ends',
    revoke: 'Revoke',
    revokeTitle: 'Revoke this invite?',
    follows: 'Its code stops working at once.',
  },
  zh: {
    title: '未使用的邀请',
    none: '没有未使用的邀请。',
    claim: '认领码或登录链接',
    made: '创建于',
    ends: '到期',
    revoke: '撤销',
    revokeTitle: '撤销这个邀请？',
    follows: '邀请码将立即失效。',
  },
})

const KIND = labelsOf<InviteKind>({
  PERSONAL_AGENT: ['Personal agent', '个人 Agent'],
  FREE_AGENT: ['Free agent', '自由 Agent'],
  MEMBER: ['Person', '成员'],
})

type Invite = DelegationsOpenInvitesQuery['invites']['nodes'][number]

function termsInWords({ kind, role, scopes, autonomy, issuer }: Invite): string {
  if (kind === 'MEMBER') return issuer ? ROLE[role ?? 'HYBRID'] : words.claim
  if (kind === 'FREE_AGENT' && scopes.length === 0) return ''
  return `${scopesInWords(scopes)} · ${AUTONOMY[autonomy ?? 'DELEGATED']}`
}

function InviteRow({ invite }: { invite: Invite }): ReactNode {
  const { act } = useSession()
  const viewer = useViewer()
  const { id, kind, issuer, createdAt, expiresAt } = invite
  return (
    <Row>
      <div className="grow">
        <span className="strong">{KIND[kind]}</span>{' '}
        <span className="muted">{termsInWords(invite)}</span>
        <p className="code wraps">
          {words.made} <Time value={createdAt} /> · {words.ends} <Deadline value={expiresAt} />
        </p>
      </div>
      {issuer && issuer.id !== viewer?.id && <ActorLink actor={issuer} />}
      <FormDialog
        opener={words.revoke}
        variant="quiet"
        title={words.revokeTitle}
        description={words.follows}
        submit={words.revoke}
        isDangerous
        onSubmit={() => act(mutations.inviteRevoke, { id })}
      />
    </Row>
  )
}

/** Lists the viewer's open invites or, for a moderator, everyone's. */
export function OpenInvites(): ReactNode {
  const live = useLive(DelegationsOpenInvitesDocument, { before: usePageCursor('invites') })
  return (
    <Section title={words.title}>
      <Loaded live={live}>
        {({ invites }) => (
          <>
            <Rows items={invites.nodes.toReversed()} empty={words.none}>
              {(invite) => <InviteRow key={invite.id} invite={invite} />}
            </Rows>
            <Pager pageInfo={invites.pageInfo} list="invites" newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}
