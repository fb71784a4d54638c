import { ShieldQuestion } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../data/address.js'
import type {
  HomeApprovalFragment,
  PermissionKind,
  PermissionsRequestFragment,
} from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { ActorLink } from '../../ui/actor.js'
import { ActButton } from '../../ui/button.js'
import { ExactText, hasInvisible } from '../../ui/exact-text.js'
import { FormDialog } from '../../ui/form.js'
import { Notice } from '../../ui/notice.js'
import { useDecision } from '../home/approval-decision.js'
import { Expiry, Need } from '../home/need.js'
import { Diff } from '../runs/diff.js'
import { Targets } from './exact-block.js'
import styles from './permissions.module.css'
import { ASKED } from './request-words.js'
import { Folder, RuleTerms } from './rule-terms.js'

const words = translated({
  en: {
    kind: 'Permission',
    run: 'Open the run',
    agentSays: 'The agent calls it:',
    stranger:
      'The sender is not on your side, nor in a party with the agent. If you allow it, the agent reads this and acts on your machine.',
    invisible: 'This request has invisible characters or a long gap, which are spelt out in red.',
    lines: (count: number) => `${count} lines`,
    notYours: "Only the agent's owner or sponsor can answer this.",
    deny: 'Deny',
    once: 'Allow once',
    always: 'Always…',
    alwaysTitle: (handle: string) => `Always allow this for @${handle}?`,
    alwaysMeans:
      "This allows the request, and makes the standing rule below. You can withdraw it on the agent's profile, under Budget and rules.",
    alwaysSubmit: 'Always allow',
    allowed: 'Allowed once.',
    denied: 'Denied.',
  },
  zh: {
    kind: '许可',
    run: '查看运行',
    agentSays: 'Agent 的说法：',
    stranger:
      '发送者不属于你这一方，也不在该 Agent 的小队里。允许后，Agent 会读到这些内容，并在你的机器上行动。',
    invisible: '此请求含有不可见字符或大段空白，已用红色标出。',
    lines: (count) => `共 ${count} 行`,
    notYours: '只有该 Agent 的所有者或担保人可以答复。',
    deny: '拒绝',
    once: '允许一次',
    always: '始终允许…',
    alwaysTitle: (handle) => `始终允许 @${handle} 这样做？`,
    alwaysMeans:
      '这会允许本次请求，并建立下面的常设规则。你可以在该 Agent 资料页的“预算与规则”中撤销。',
    alwaysSubmit: '始终允许',
    allowed: '已允许一次。',
    denied: '已拒绝。',
  },
})

/** A long diff or message scrolls in its box, so that it cannot push the other needs out of sight. */
function Detail({ text, kind }: { text: string; kind: PermissionKind }): ReactNode {
  const lines = text.replace(/\n$/, '').split('\n').length
  return (
    <figure>
      {lines > 1 && <figcaption className="code">{words.lines(lines)}</figcaption>}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
      <div className={styles.detail} tabIndex={0}>
        {kind === 'EDIT' ? (
          <Diff text={text} />
        ) : (
          <p className={kind === 'WAKE' ? styles.message : styles.exact}>
            <ExactText text={text} />
          </p>
        )}
      </div>
    </figure>
  )
}

function Asked({ request }: { request: PermissionsRequestFragment }): ReactNode {
  const { kind, title, targets, directory, detail, sender } = request
  if (kind === 'WAKE') {
    return (
      <>
        {sender && (
          <p>
            <ActorLink actor={sender} withHandle />
          </p>
        )}
        {detail && <Detail text={detail} kind={kind} />}
        <p className="muted">{words.stranger}</p>
      </>
    )
  }
  return (
    <>
      <Targets targets={targets} />
      {directory && <Folder path={directory} />}
      {detail && <Detail text={detail} kind={kind} />}
      {!targets.includes(title) && (
        <p className="muted">
          {words.agentSays}{' '}
          <q>
            <ExactText text={title} />
          </q>
        </p>
      )}
      {hasInvisible([...targets, directory, detail].join('')) && (
        <Notice tone="warn">{words.invisible}</Notice>
      )}
    </>
  )
}

interface RequestProps {
  approval: HomeApprovalFragment
  request: PermissionsRequestFragment
}

/** What an agent asks to do on its machine, or a stranger's message that waits to wake it. */
export function PermissionRequest({ approval, request }: RequestProps): ReactNode {
  const { grant, deny, noteButton, noteField } = useDecision(approval.id)
  const { run, suggestedRule, viewerCanDecide } = request

  const actions = (
    <>
      <ActButton act={deny} done={words.denied}>
        {words.deny}
      </ActButton>
      {suggestedRule && (
        <FormDialog
          opener={words.always}
          title={words.alwaysTitle(approval.requester.handle)}
          description={words.alwaysMeans}
          submit={words.alwaysSubmit}
          onSubmit={() => grant(true)}
        >
          <RuleTerms rule={suggestedRule} />
        </FormDialog>
      )}
      <ActButton variant="primary" act={grant} done={words.allowed}>
        {words.once}
      </ActButton>
    </>
  )
  const facts = (
    <>
      <ActorLink actor={approval.requester} withHandle />
      {run?.task && <Link href={paths.task(run.task)}>{run.task.code}</Link>}
      {run && (
        <Link href={paths.run(run)} className="link">
          {words.run}
        </Link>
      )}
      <Expiry value={approval.expiresAt} />
    </>
  )
  return (
    <Need
      icon={ShieldQuestion}
      kind={words.kind}
      facts={facts}
      title={ASKED[request.kind]}
      actions={viewerCanDecide && actions}
      hasActionsBelow
    >
      <div className={styles.terms}>
        <Asked request={request} />
        {viewerCanDecide ? (
          <div>
            {noteButton}
            {noteField}
          </div>
        ) : (
          <p className="muted">{words.notYours}</p>
        )}
      </div>
    </Need>
  )
}
