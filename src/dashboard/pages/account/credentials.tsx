import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useChoice, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useSession } from '../../data/session.js'
import {
  AccountCredentialsDocument,
  type AccountCredentialsQuery,
  type ActorNameFragment,
} from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { Filter } from '../../ui/fields.js'
import { FormDialog } from '../../ui/form.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { Badge } from '../../ui/notice.js'
import { Section } from '../../ui/page.js'
import { Deadline, Time } from '../../ui/time.js'

const words = translated({
  en: {
    title: 'Credentials',
    state: 'Which credentials',
    working: 'Working',
    ended: 'Ended',
    noneWorking: 'No token works. Issue one to let them back in.',
    noneEnded: 'No token has ended.',
    unnamed: 'Token',
    current: 'This browser',
    observer: 'Read-only',
    issuedBy: 'Issued by',
    issued: 'Issued',
    ends: 'ends',
    expired: 'ended',
    revoked: 'revoked',
    signedOut: 'signed out',
    madeWithIt: 'The webhooks, chat links and chat groups that were made with it end too.',
    alreadyEnded:
      'It no longer works. Revoke it only if it may have leaked. Any token that it was renewed into ends too, except this browser’s.',
    revoke: 'Revoke',
    revokeTitle: 'Revoke this token?',
    signsOut: 'Whoever uses it is signed out at once. This cannot be undone.',
    stopsAgent: 'It stops working at once, and the agent’s workers end. This cannot be undone.',
  },
  zh: {
    title: '凭证',
    state: '凭证状态',
    working: '有效',
    ended: '已失效',
    noneWorking: '没有有效的令牌。签发一个即可恢复访问。',
    noneEnded: '没有已失效的令牌。',
    unnamed: '令牌',
    current: '当前浏览器',
    observer: '只读',
    issuedBy: '签发人',
    issued: '签发于',
    ends: '到期',
    expired: '失效于',
    revoked: '撤销于',
    signedOut: '退出登录于',
    madeWithIt: '用它创建的 Webhook、群聊关联和群聊绑定也会一并结束。',
    alreadyEnded:
      '它已经失效。只有在它可能泄露时才需要撤销。由它续期得到的令牌也会失效（当前浏览器的除外）。',
    revoke: '撤销',
    revokeTitle: '撤销这个令牌？',
    signsOut: '正在使用它的人会立即退出登录。此操作不可恢复。',
    stopsAgent: '它会立即失效，该 Agent 的分身也会结束。此操作不可恢复。',
  },
})

interface RowProps {
  credential: AccountCredentialsQuery['credentials']['nodes'][number]
  isUsable: boolean
  isAgents: boolean
}

function CredentialRow({ credential, isUsable, isAgents }: RowProps): ReactNode {
  const { act } = useSession()
  const { id, label, kind, current, issuedBy, createdAt, expiresAt, revokedAt } = credential
  const lapse = credential.signedOutAt ? words.signedOut : words.expired
  const ending = revokedAt ? words.revoked : lapse
  const effect = isAgents ? words.stopsAgent : words.signsOut
  return (
    <Row>
      <div className="grow">
        <div className="inline">
          <bdi className="strong">{label ?? words.unnamed}</bdi>
          {current && <Badge tone="accent">{words.current}</Badge>}
          {kind === 'OBSERVER' && <Badge>{words.observer}</Badge>}
        </div>
        <p className="code wraps">
          {words.issued} <Time value={createdAt} /> · {isUsable ? words.ends : ending}{' '}
          <Deadline value={revokedAt ?? expiresAt} />
        </p>
      </div>
      {issuedBy && (
        <span className="inline">
          <span className="muted">{words.issuedBy}</span> <ActorLink actor={issuedBy} />
        </span>
      )}
      {/* This browser's own token is ended by signing out, which explains how to get back in. */}
      {!revokedAt && !current && (
        <FormDialog
          opener={words.revoke}
          variant="quiet"
          title={words.revokeTitle}
          description={isUsable ? effect : words.alreadyEnded}
          submit={words.revoke}
          isDangerous
          onSubmit={() => act(mutations.credentialRevoke, { id })}
        >
          <p>{words.madeWithIt}</p>
        </FormDialog>
      )}
    </Row>
  )
}

interface CredentialsProps {
  actor: ActorNameFragment
  actions?: ReactNode
}

export function Credentials({ actor, actions }: CredentialsProps): ReactNode {
  const [state] = useChoice('credentials', ['ended'])
  const usable = state === undefined
  const before = usePageCursor('credentials')
  const live = useLive(AccountCredentialsDocument, { actorId: actor.id, usable, before })
  const options = { '': words.working, ended: words.ended }
  return (
    <Section
      title={words.title}
      actions={
        <>
          <Filter name="credentials" label={words.state} options={options} />
          {actions}
        </>
      }
    >
      <Loaded live={live}>
        {({ credentials }) => (
          <>
            <Rows
              items={credentials.nodes.toReversed()}
              empty={usable ? words.noneWorking : words.noneEnded}
            >
              {(credential) => (
                <CredentialRow
                  key={credential.id}
                  credential={credential}
                  isUsable={usable}
                  isAgents={actor.__typename === 'Agent'}
                />
              )}
            </Rows>
            <Pager pageInfo={credentials.pageInfo} list="credentials" newestFirst />
          </>
        )}
      </Loaded>
    </Section>
  )
}
