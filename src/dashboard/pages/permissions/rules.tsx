import type { ReactNode } from 'react'
import { mutations } from '../../../client/generated/operations.js'
import { useLive } from '../../data/live.js'
import { useSession } from '../../data/session.js'
import { PermissionsRulesDocument } from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { FormDialog } from '../../ui/form.js'
import { Loaded, Row, Rows } from '../../ui/lists.js'
import { Section } from '../../ui/page.js'
import { Time } from '../../ui/time.js'
import { AddRule } from './add-rule.js'
import { RuleTerms } from './rule-terms.js'

const words = translated({
  en: {
    title: 'Standing rules',
    meaning:
      'What the agent may do without asking you. Rules govern only what it asks for, and are no sandbox.',
    none: 'It has no rule, so each request waits for you.',
    made: (time: ReactNode) => <>Made {time}</>,
    used: (time: ReactNode) => <>Last used {time}</>,
    unused: 'Never used',
    withdraw: 'Withdraw',
    withdrawTitle: 'Withdraw this rule?',
    follows: 'From now on the agent must ask. What it has already begun is not stopped.',
  },
  zh: {
    title: '常设规则',
    meaning: 'Agent 无需询问即可做的事。规则只约束它提出的请求，并不是沙箱。',
    none: '还没有规则，每项请求都会等你决定。',
    made: (time) => <>建立于 {time}</>,
    used: (time) => <>上次使用于 {time}</>,
    unused: '从未使用',
    withdraw: '撤销',
    withdrawTitle: '撤销这条规则？',
    follows: '此后 Agent 必须先询问。它已经开始做的事不会被中止。',
  },
})

export function PermissionRules({ agentId }: { agentId: string }): ReactNode {
  const { act } = useSession()
  const live = useLive(PermissionsRulesDocument, { id: agentId })
  return (
    <Section title={words.title} actions={<AddRule agentId={agentId} />}>
      <p className="muted">{words.meaning}</p>
      <Loaded live={live}>
        {({ actor }) => (
          <Rows
            items={actor?.__typename === 'Agent' ? actor.permissionRules : []}
            empty={words.none}
          >
            {(rule) => (
              <Row key={rule.id}>
                <div className="grow">
                  <RuleTerms rule={rule} />
                  <p className="code wraps">
                    {words.made(<Time value={rule.createdAt} />)} ·{' '}
                    {rule.lastUsedAt ? words.used(<Time value={rule.lastUsedAt} />) : words.unused}
                  </p>
                </div>
                <FormDialog
                  opener={words.withdraw}
                  variant="quiet"
                  title={words.withdrawTitle}
                  description={words.follows}
                  submit={words.withdraw}
                  isDangerous
                  onSubmit={() => act(mutations.permissionRuleWithdraw, { id: rule.id })}
                >
                  <RuleTerms rule={rule} />
                </FormDialog>
              </Row>
            )}
          </Rows>
        )}
      </Loaded>
    </Section>
  )
}
