-- CreateEnum
CREATE TYPE "delegation_scope" AS ENUM ('PUBLISH_QUEST', 'ACCEPT_QUEST', 'NEGOTIATE', 'COORDINATE_PARTY', 'DELIVER_RESULTS');

-- CreateEnum
CREATE TYPE "delegation_status" AS ENUM ('ACTIVE', 'PAUSED', 'REVOKED', 'EXPIRED');

-- CreateEnum
CREATE TYPE "delegation_change" AS ENUM ('SELF_DECLARED', 'INVITE', 'GRANT', 'UPDATE', 'PAUSE', 'RESUME', 'REVOKE');

-- CreateEnum
CREATE TYPE "actor_kind" AS ENUM ('MEMBER', 'AGENT');

-- CreateEnum
CREATE TYPE "actor_status" AS ENUM ('ACTIVE', 'AWAY', 'SUSPENDED');

-- CreateEnum
CREATE TYPE "member_role" AS ENUM ('CLIENT', 'BUILDER', 'HYBRID', 'MODERATOR');

-- CreateEnum
CREATE TYPE "agent_classification" AS ENUM ('PERSONAL', 'FREE_AGENT', 'GUILD_SERVICE');

-- CreateEnum
CREATE TYPE "agent_autonomy" AS ENUM ('SUPERVISED', 'DELEGATED', 'AUTONOMOUS');

-- CreateEnum
CREATE TYPE "credential_kind" AS ENUM ('ACTOR', 'OBSERVER');

-- CreateEnum
CREATE TYPE "invite_kind" AS ENUM ('PERSONAL_AGENT', 'FREE_AGENT', 'MEMBER');

-- CreateEnum
CREATE TYPE "party_status" AS ENUM ('RECRUITING', 'ACTIVE', 'DELIVERING', 'DISBANDED');

-- CreateEnum
CREATE TYPE "audience" AS ENUM ('GUILD', 'PARTY', 'ACTORS', 'AUDIT');

-- CreateEnum
CREATE TYPE "quest_status" AS ENUM ('OPEN', 'FORMING_PARTY', 'IN_PROGRESS', 'REVIEW', 'COMPLETED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "preferred_unit" AS ENUM ('HUMAN', 'AGENT', 'HYBRID');

-- CreateEnum
CREATE TYPE "reputation_reason" AS ENUM ('QUEST_COMPLETED', 'ON_TIME', 'TOP_RATED', 'RELIABLE_CLIENT', 'OWN_SIDE', 'SEAT_LEFT');

-- CreateEnum
CREATE TYPE "room_kind" AS ENUM ('PARTY', 'DIRECT', 'HALL');

-- CreateEnum
CREATE TYPE "task_status" AS ENUM ('OPEN', 'ASSIGNED', 'IN_PROGRESS', 'BLOCKED', 'IN_REVIEW', 'COMPLETED', 'CANCELLED');

-- CreateTable
CREATE TABLE "delegations" (
    "id" UUID NOT NULL,
    "member_id" UUID NOT NULL,
    "agent_id" UUID NOT NULL,
    "scopes" "delegation_scope"[],
    "autonomy" "agent_autonomy" NOT NULL,
    "status" "delegation_status" NOT NULL DEFAULT 'ACTIVE',
    "expires_at" TIMESTAMPTZ(3),
    "max_reward_amount" DECIMAL(26,8),
    "max_reward_currency" TEXT,
    "acts_per_day" INTEGER,
    "operating_note" TEXT,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "delegations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "delegation_revisions" (
    "delegation_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "change" "delegation_change" NOT NULL,
    "changed_by_id" UUID NOT NULL,
    "changed_at" TIMESTAMPTZ(3) NOT NULL,
    "scopes" "delegation_scope"[],
    "autonomy" "agent_autonomy" NOT NULL,
    "status" "delegation_status" NOT NULL,
    "expires_at" TIMESTAMPTZ(3),
    "max_reward_amount" DECIMAL(26,8),
    "max_reward_currency" TEXT,
    "acts_per_day" INTEGER,

    CONSTRAINT "delegation_revisions_pkey" PRIMARY KEY ("delegation_id","revision")
);

-- CreateTable
CREATE TABLE "actors" (
    "id" UUID NOT NULL,
    "kind" "actor_kind" NOT NULL,
    "handle" TEXT NOT NULL,
    "handle_key" TEXT,
    "display_name" TEXT NOT NULL,
    "status" "actor_status" NOT NULL DEFAULT 'ACTIVE',
    "search_terms" TEXT[],
    "score" INTEGER NOT NULL DEFAULT 0,
    "badges" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "completed_quests" INTEGER NOT NULL DEFAULT 0,
    "promises_kept" INTEGER NOT NULL DEFAULT 0,
    "promises_broken" INTEGER NOT NULL DEFAULT 0,
    "joined_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "actors_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "members" (
    "id" UUID NOT NULL,
    "role" "member_role" NOT NULL DEFAULT 'HYBRID',
    "bio" TEXT,
    "specialties" TEXT[],
    "home_region" TEXT,
    "self_declared" BOOLEAN NOT NULL DEFAULT false,
    "claimed_at" TIMESTAMPTZ(3),

    CONSTRAINT "members_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "agents" (
    "id" UUID NOT NULL,
    "classification" "agent_classification" NOT NULL,
    "autonomy" "agent_autonomy" NOT NULL,
    "capabilities" TEXT[],
    "operator_notes" TEXT,
    "owner_id" UUID,
    "sponsor_id" UUID,

    CONSTRAINT "agents_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "credentials" (
    "id" UUID NOT NULL,
    "actor_id" UUID NOT NULL,
    "kind" "credential_kind" NOT NULL DEFAULT 'ACTOR',
    "label" TEXT,
    "key_id" UUID NOT NULL,
    "replaces_id" UUID,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "revoked_at" TIMESTAMPTZ(3),

    CONSTRAINT "credentials_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "signing_keys" (
    "id" UUID NOT NULL,
    "private_jwk" JSONB NOT NULL,
    "public_jwk" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "signing_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "invites" (
    "id" UUID NOT NULL,
    "kind" "invite_kind" NOT NULL,
    "code_hash" TEXT NOT NULL,
    "issuer_id" UUID,
    "member_id" UUID,
    "scopes" "delegation_scope"[],
    "autonomy" "agent_autonomy",
    "role" "member_role",
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "used_at" TIMESTAMPTZ(3),
    "used_by_id" UUID,
    "revoked_at" TIMESTAMPTZ(3),

    CONSTRAINT "invites_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "parties" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "status" "party_status" NOT NULL DEFAULT 'RECRUITING',
    "leader_id" UUID NOT NULL,
    "on_behalf_of_id" UUID,
    "epoch" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "parties_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "party_members" (
    "id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "actor_id" UUID NOT NULL,
    "on_behalf_of_id" UUID,
    "joined_at" TIMESTAMPTZ(3) NOT NULL,
    "left_at" TIMESTAMPTZ(3),
    "left_epoch" INTEGER,

    CONSTRAINT "party_members_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "pending_events" (
    "id" BIGSERIAL NOT NULL,
    "events" JSONB NOT NULL,

    CONSTRAINT "pending_events_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "events" (
    "position" BIGINT NOT NULL,
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "occurred_at" TIMESTAMPTZ(3) NOT NULL,
    "summary" TEXT NOT NULL,
    "audience" "audience" NOT NULL,
    "audience_ids" UUID[],
    "actor_id" UUID,
    "on_behalf_of_id" UUID,
    "target_id" UUID,
    "quest_id" UUID,
    "party_id" UUID,
    "party_epoch" INTEGER,
    "task_id" UUID,
    "delegation_id" UUID,
    "data" JSONB NOT NULL,
    "hash" TEXT NOT NULL,

    CONSTRAINT "events_pkey" PRIMARY KEY ("position")
);

-- CreateTable
CREATE TABLE "idempotency_keys" (
    "owner_id" UUID NOT NULL,
    "key_hash" TEXT NOT NULL,
    "request_hash" TEXT NOT NULL,
    "result" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "idempotency_keys_pkey" PRIMARY KEY ("owner_id","key_hash")
);

-- CreateTable
CREATE TABLE "quests" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT,
    "status" "quest_status" NOT NULL,
    "publisher_id" UUID NOT NULL,
    "on_behalf_of_id" UUID,
    "party_id" UUID NOT NULL,
    "reward_amount" DECIMAL(26,8),
    "reward_currency" TEXT,
    "deadline" TIMESTAMPTZ(3),
    "tags" TEXT[],
    "trust_requirements" TEXT[],
    "subtasks" JSONB NOT NULL DEFAULT '[]',
    "search_terms" TEXT[],
    "revision" INTEGER NOT NULL DEFAULT 1,
    "cancel_reason" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "started_at" TIMESTAMPTZ(3),
    "delivered_at" TIMESTAMPTZ(3),
    "ended_at" TIMESTAMPTZ(3),

    CONSTRAINT "quests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "quest_roles" (
    "id" UUID NOT NULL,
    "quest_id" UUID NOT NULL,
    "position" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "skills" TEXT[],
    "preferred_unit" "preferred_unit",

    CONSTRAINT "quest_roles_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "seats" (
    "id" UUID NOT NULL,
    "quest_id" UUID NOT NULL,
    "role_id" UUID NOT NULL,
    "holder_id" UUID,
    "on_behalf_of_id" UUID,
    "closed" BOOLEAN NOT NULL DEFAULT false,
    "reward_amount" DECIMAL(26,8),
    "reward_currency" TEXT,
    "stars" INTEGER,
    "taken_at" TIMESTAMPTZ(3),

    CONSTRAINT "seats_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "deliveries" (
    "id" UUID NOT NULL,
    "quest_id" UUID NOT NULL,
    "party_id" UUID NOT NULL,
    "party_epoch" INTEGER NOT NULL,
    "delivered_by_id" UUID NOT NULL,
    "summary" TEXT,
    "changes_requested" TEXT,
    "delivered_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "reputation_entries" (
    "id" UUID NOT NULL,
    "actor_id" UUID NOT NULL,
    "quest_id" UUID NOT NULL,
    "reason" "reputation_reason" NOT NULL,
    "points" INTEGER NOT NULL,
    "side_id" UUID NOT NULL,
    "other_side_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "reputation_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "rooms" (
    "id" UUID NOT NULL,
    "kind" "room_kind" NOT NULL,
    "party_id" UUID,
    "last_sequence" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "rooms_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "messages" (
    "id" UUID NOT NULL,
    "room_id" UUID NOT NULL,
    "sequence" INTEGER NOT NULL,
    "party_id" UUID,
    "party_epoch" INTEGER,
    "sender_id" UUID NOT NULL,
    "on_behalf_of_id" UUID,
    "text" TEXT NOT NULL,
    "sent_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tasks" (
    "id" UUID NOT NULL,
    "code" TEXT NOT NULL,
    "party_id" UUID NOT NULL,
    "party_epoch" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT,
    "status" "task_status" NOT NULL,
    "creator_id" UUID NOT NULL,
    "assignee_id" UUID,
    "on_behalf_of_id" UUID,
    "reviewer_id" UUID,
    "progress" INTEGER NOT NULL DEFAULT 0,
    "note" TEXT,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "lease_seconds" INTEGER NOT NULL,
    "lease_expires_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "tasks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "task_dependencies" (
    "task_id" UUID NOT NULL,
    "blocker_id" UUID NOT NULL,

    CONSTRAINT "task_dependencies_pkey" PRIMARY KEY ("task_id","blocker_id")
);

-- CreateTable
CREATE TABLE "deliverables" (
    "id" UUID NOT NULL,
    "task_id" UUID NOT NULL,
    "attempt" INTEGER NOT NULL,
    "party_id" UUID NOT NULL,
    "party_epoch" INTEGER NOT NULL,
    "contributor_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "content" TEXT,
    "url" TEXT,
    "superseded" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "deliverables_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "delegations_agent_id_id_idx" ON "delegations"("agent_id", "id");

-- CreateIndex
CREATE INDEX "delegations_member_id_id_idx" ON "delegations"("member_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "delegations_one_standing" ON "delegations"("agent_id", "member_id") WHERE (status = ANY (ARRAY['ACTIVE'::delegation_status, 'PAUSED'::delegation_status]));

-- CreateIndex
CREATE UNIQUE INDEX "actors_handle_key_key" ON "actors"("handle_key");

-- CreateIndex
CREATE INDEX "actors_search_terms_idx" ON "actors" USING GIN ("search_terms");

-- CreateIndex
CREATE INDEX "agents_owner_id_idx" ON "agents"("owner_id");

-- CreateIndex
CREATE INDEX "agents_sponsor_id_idx" ON "agents"("sponsor_id");

-- CreateIndex
CREATE INDEX "credentials_actor_id_id_idx" ON "credentials"("actor_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "invites_code_hash_key" ON "invites"("code_hash");

-- CreateIndex
CREATE INDEX "invites_issuer_id_id_idx" ON "invites"("issuer_id", "id");

-- CreateIndex
CREATE INDEX "parties_status_id_idx" ON "parties"("status", "id");

-- CreateIndex
CREATE INDEX "party_members_party_id_idx" ON "party_members"("party_id");

-- CreateIndex
CREATE INDEX "party_members_actor_id_idx" ON "party_members"("actor_id");

-- CreateIndex
CREATE INDEX "party_members_on_behalf_of_id_idx" ON "party_members"("on_behalf_of_id");

-- CreateIndex
CREATE UNIQUE INDEX "party_members_one_present" ON "party_members"("party_id", "actor_id") WHERE (left_at IS NULL);

-- CreateIndex
CREATE UNIQUE INDEX "events_id_key" ON "events"("id");

-- CreateIndex
CREATE INDEX "events_kind_position_idx" ON "events"("kind", "position");

-- CreateIndex
CREATE INDEX "events_actor_id_position_idx" ON "events"("actor_id", "position");

-- CreateIndex
CREATE INDEX "events_on_behalf_of_id_position_idx" ON "events"("on_behalf_of_id", "position") WHERE (on_behalf_of_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "events_target_id_position_idx" ON "events"("target_id", "position") WHERE (target_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "events_quest_id_position_idx" ON "events"("quest_id", "position") WHERE (quest_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "events_delegation_id_position_idx" ON "events"("delegation_id", "position") WHERE (delegation_id IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "quests_code_key" ON "quests"("code");

-- CreateIndex
CREATE UNIQUE INDEX "quests_party_id_key" ON "quests"("party_id");

-- CreateIndex
CREATE INDEX "quests_status_id_idx" ON "quests"("status", "id");

-- CreateIndex
CREATE INDEX "quests_publisher_id_id_idx" ON "quests"("publisher_id", "id");

-- CreateIndex
CREATE INDEX "quests_on_behalf_of_id_id_idx" ON "quests"("on_behalf_of_id", "id");

-- CreateIndex
CREATE INDEX "quests_search_terms_idx" ON "quests" USING GIN ("search_terms");

-- CreateIndex
CREATE UNIQUE INDEX "quest_roles_quest_id_position_key" ON "quest_roles"("quest_id", "position");

-- CreateIndex
CREATE INDEX "seats_role_id_idx" ON "seats"("role_id");

-- CreateIndex
CREATE INDEX "seats_holder_id_idx" ON "seats"("holder_id");

-- CreateIndex
CREATE INDEX "seats_on_behalf_of_id_idx" ON "seats"("on_behalf_of_id");

-- CreateIndex
CREATE UNIQUE INDEX "seats_quest_id_holder_id_key" ON "seats"("quest_id", "holder_id");

-- CreateIndex
CREATE INDEX "deliveries_quest_id_id_idx" ON "deliveries"("quest_id", "id");

-- CreateIndex
CREATE INDEX "reputation_entries_actor_id_id_idx" ON "reputation_entries"("actor_id", "id");

-- CreateIndex
CREATE INDEX "reputation_entries_side_id_other_side_id_created_at_idx" ON "reputation_entries"("side_id", "other_side_id", "created_at");

-- CreateIndex
CREATE UNIQUE INDEX "reputation_entries_paid_once" ON "reputation_entries"("quest_id", "actor_id", "reason") WHERE (reason <> 'SEAT_LEFT'::reputation_reason);

-- CreateIndex
CREATE UNIQUE INDEX "rooms_party_id_key" ON "rooms"("party_id");

-- CreateIndex
CREATE UNIQUE INDEX "messages_room_id_sequence_key" ON "messages"("room_id", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "tasks_code_key" ON "tasks"("code");

-- CreateIndex
CREATE INDEX "tasks_party_id_id_idx" ON "tasks"("party_id", "id");

-- CreateIndex
CREATE INDEX "tasks_assignee_id_id_idx" ON "tasks"("assignee_id", "id");

-- CreateIndex
CREATE INDEX "task_dependencies_blocker_id_idx" ON "task_dependencies"("blocker_id");

-- CreateIndex
CREATE INDEX "deliverables_task_id_idx" ON "deliverables"("task_id");

-- CreateIndex
CREATE INDEX "deliverables_party_id_id_idx" ON "deliverables"("party_id", "id");

-- AddForeignKey
ALTER TABLE "delegations" ADD CONSTRAINT "delegations_member_id_fkey" FOREIGN KEY ("member_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "delegations" ADD CONSTRAINT "delegations_agent_id_fkey" FOREIGN KEY ("agent_id") REFERENCES "agents"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "delegation_revisions" ADD CONSTRAINT "delegation_revisions_delegation_id_fkey" FOREIGN KEY ("delegation_id") REFERENCES "delegations"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "members" ADD CONSTRAINT "members_id_fkey" FOREIGN KEY ("id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agents" ADD CONSTRAINT "agents_id_fkey" FOREIGN KEY ("id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agents" ADD CONSTRAINT "agents_owner_id_fkey" FOREIGN KEY ("owner_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "agents" ADD CONSTRAINT "agents_sponsor_id_fkey" FOREIGN KEY ("sponsor_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_actor_id_fkey" FOREIGN KEY ("actor_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_key_id_fkey" FOREIGN KEY ("key_id") REFERENCES "signing_keys"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "invites" ADD CONSTRAINT "invites_issuer_id_fkey" FOREIGN KEY ("issuer_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "parties" ADD CONSTRAINT "parties_leader_id_fkey" FOREIGN KEY ("leader_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "parties" ADD CONSTRAINT "parties_on_behalf_of_id_fkey" FOREIGN KEY ("on_behalf_of_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "party_members" ADD CONSTRAINT "party_members_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "party_members" ADD CONSTRAINT "party_members_actor_id_fkey" FOREIGN KEY ("actor_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "party_members" ADD CONSTRAINT "party_members_on_behalf_of_id_fkey" FOREIGN KEY ("on_behalf_of_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "events" ADD CONSTRAINT "events_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "quests" ADD CONSTRAINT "quests_publisher_id_fkey" FOREIGN KEY ("publisher_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "quests" ADD CONSTRAINT "quests_on_behalf_of_id_fkey" FOREIGN KEY ("on_behalf_of_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "quests" ADD CONSTRAINT "quests_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "quest_roles" ADD CONSTRAINT "quest_roles_quest_id_fkey" FOREIGN KEY ("quest_id") REFERENCES "quests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seats" ADD CONSTRAINT "seats_quest_id_fkey" FOREIGN KEY ("quest_id") REFERENCES "quests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seats" ADD CONSTRAINT "seats_role_id_fkey" FOREIGN KEY ("role_id") REFERENCES "quest_roles"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seats" ADD CONSTRAINT "seats_holder_id_fkey" FOREIGN KEY ("holder_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seats" ADD CONSTRAINT "seats_on_behalf_of_id_fkey" FOREIGN KEY ("on_behalf_of_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_quest_id_fkey" FOREIGN KEY ("quest_id") REFERENCES "quests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliveries" ADD CONSTRAINT "deliveries_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reputation_entries" ADD CONSTRAINT "reputation_entries_actor_id_fkey" FOREIGN KEY ("actor_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reputation_entries" ADD CONSTRAINT "reputation_entries_quest_id_fkey" FOREIGN KEY ("quest_id") REFERENCES "quests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rooms" ADD CONSTRAINT "rooms_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_room_id_fkey" FOREIGN KEY ("room_id") REFERENCES "rooms"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "messages" ADD CONSTRAINT "messages_sender_id_fkey" FOREIGN KEY ("sender_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_creator_id_fkey" FOREIGN KEY ("creator_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_assignee_id_fkey" FOREIGN KEY ("assignee_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_reviewer_id_fkey" FOREIGN KEY ("reviewer_id") REFERENCES "actors"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_on_behalf_of_id_fkey" FOREIGN KEY ("on_behalf_of_id") REFERENCES "members"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "task_dependencies" ADD CONSTRAINT "task_dependencies_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "task_dependencies" ADD CONSTRAINT "task_dependencies_blocker_id_fkey" FOREIGN KEY ("blocker_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliverables" ADD CONSTRAINT "deliverables_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "deliverables" ADD CONSTRAINT "deliverables_party_id_fkey" FOREIGN KEY ("party_id") REFERENCES "parties"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- What Prisma's schema cannot express

CREATE SEQUENCE quest_numbers;
CREATE SEQUENCE task_numbers;

ALTER TABLE actors ADD CONSTRAINT actors_score_not_negative CHECK (score >= 0);

ALTER TABLE agents ADD CONSTRAINT agents_personal_has_owner
  CHECK ((classification = 'PERSONAL') = (owner_id IS NOT NULL));

ALTER TABLE delegations ADD CONSTRAINT delegations_limit_names_currency
  CHECK ((max_reward_amount IS NULL) = (max_reward_currency IS NULL));

ALTER TABLE quests
  ADD CONSTRAINT quests_reward_names_currency
    CHECK ((reward_amount IS NULL) = (reward_currency IS NULL)),
  ADD CONSTRAINT quests_ended_when_final
    CHECK ((status IN ('COMPLETED', 'CANCELLED')) = (ended_at IS NOT NULL));

ALTER TABLE seats
  ADD CONSTRAINT seats_closed_is_empty CHECK (NOT closed OR holder_id IS NULL),
  ADD CONSTRAINT seats_stars_in_range CHECK (stars BETWEEN 1 AND 5);

ALTER TABLE party_members ADD CONSTRAINT party_members_left_in_an_epoch
  CHECK ((left_at IS NULL) = (left_epoch IS NULL));

ALTER TABLE tasks
  ADD CONSTRAINT tasks_assignee_unless_open
    CHECK (status = 'CANCELLED' OR (status = 'OPEN') = (assignee_id IS NULL)),
  ADD CONSTRAINT tasks_lease_only_in_progress
    CHECK (status = 'IN_PROGRESS' OR lease_expires_at IS NULL),
  ADD CONSTRAINT tasks_progress_in_range CHECK (progress BETWEEN 0 AND 100);

ALTER TABLE deliverables ADD CONSTRAINT deliverables_text_or_link
  CHECK (content IS NOT NULL OR url IS NOT NULL);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% is history: % is not allowed', TG_TABLE_NAME, TG_OP
    USING ERRCODE = 'insufficient_privilege';
END
$$;

CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON delegation_revisions
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER insert_only BEFORE UPDATE OR DELETE OR TRUNCATE ON reputation_entries
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- The sealer deletes from this table, but nothing has a reason to edit it.
CREATE TRIGGER no_edits BEFORE UPDATE OR TRUNCATE ON pending_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
