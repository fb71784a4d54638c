-- CreateTable
CREATE TABLE "agent_budgets" (
    "agent_id" UUID NOT NULL,
    "runs_per_day" INTEGER,
    "minutes_per_day" INTEGER,
    "cost_amount" DECIMAL(26,8),
    "cost_currency" TEXT,
    "cost_set_at" TIMESTAMPTZ(3),

    CONSTRAINT "agent_budgets_pkey" PRIMARY KEY ("agent_id")
);

ALTER TABLE agent_budgets ADD CONSTRAINT agent_budgets_limits CHECK (
  runs_per_day >= 0 AND minutes_per_day >= 0 AND cost_amount >= 0
  AND num_nulls(cost_amount, cost_currency, cost_set_at) IN (0, 3)
);

CREATE VIEW audit.runs AS
SELECT
  run.id AS run_id,
  run.agent_id,
  agent.handle AS agent_handle,
  run.on_behalf_of_id,
  member.handle AS on_behalf_of_handle,
  run.credential_id,
  quest.code AS quest_code,
  ARRAY(
    SELECT code FROM tasks WHERE id = ANY (run.task_ids) ORDER BY array_position(run.task_ids, id)
  ) AS task_codes,
  run.drives_model,
  run.attempt,
  CASE WHEN is_silent THEN 'LOST' ELSE run.status::text END AS status,
  CASE WHEN is_silent THEN 'SILENCE' ELSE run.cause::text END AS cause,
  run.started_at,
  ending.ended_at,
  floor(greatest(0, extract(epoch FROM coalesce(ending.ended_at, now()) - run.started_at)))::int AS seconds,
  trim_scale(run.cost_amount) AS cost_amount,
  run.cost_currency,
  run.input_tokens,
  run.output_tokens
FROM runs run
CROSS JOIN LATERAL (SELECT run.ended_at IS NULL AND run.expires_at <= now() AS is_silent) silence
CROSS JOIN LATERAL (SELECT CASE WHEN is_silent THEN run.reported_at ELSE run.ended_at END AS ended_at) ending
JOIN actors agent ON agent.id = run.agent_id
LEFT JOIN actors member ON member.id = run.on_behalf_of_id
LEFT JOIN quests quest ON quest.id = run.quest_id;

COMMENT ON VIEW audit.runs IS 'Every run of an agent, with its time and the usage that it reported. It holds nothing of a transcript or an error.';
COMMENT ON COLUMN audit.runs.run_id IS 'Its id in the API, which audit.actions names for each of its acts.';
COMMENT ON COLUMN audit.runs.agent_id IS 'The agent that was woken.';
COMMENT ON COLUMN audit.runs.agent_handle IS 'That agent''s handle, without the @.';
COMMENT ON COLUMN audit.runs.on_behalf_of_id IS 'The member whom it worked for. Null if the agent was woken as itself.';
COMMENT ON COLUMN audit.runs.on_behalf_of_handle IS 'That member''s handle.';
COMMENT ON COLUMN audit.runs.credential_id IS 'The jti of the token that started it.';
COMMENT ON COLUMN audit.runs.quest_code IS 'The quest that it worked on, if any.';
COMMENT ON COLUMN audit.runs.task_codes IS 'The tasks that it worked on.';
COMMENT ON COLUMN audit.runs.drives_model IS 'Whether its listener said that a model would do the work.';
COMMENT ON COLUMN audit.runs.attempt IS 'One more than the failures that its items had had.';
COMMENT ON COLUMN audit.runs.status IS 'RUNNING, SUCCEEDED, FAILED, STOPPED or LOST.';
COMMENT ON COLUMN audit.runs.cause IS 'Why it did not succeed, as a RunEndCause of the API.';
COMMENT ON COLUMN audit.runs.started_at IS 'When it started.';
COMMENT ON COLUMN audit.runs.ended_at IS 'When it ended or, if it was lost, last reported. Null while it runs.';
COMMENT ON COLUMN audit.runs.seconds IS 'How long it lasted, or has lasted so far.';
COMMENT ON COLUMN audit.runs.cost_amount IS 'The total cost that it reported. Null, and not zero, if it reported none.';
COMMENT ON COLUMN audit.runs.cost_currency IS 'The currency of that cost. Group by it before you sum.';
COMMENT ON COLUMN audit.runs.input_tokens IS 'How many tokens its model read, if it reported that.';
COMMENT ON COLUMN audit.runs.output_tokens IS 'How many its model wrote, if it reported that.';
