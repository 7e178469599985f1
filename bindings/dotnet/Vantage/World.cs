namespace Vantage;

/// <summary>
/// The true state of a match, and a view for each connected player. Create one on a grid, or with
/// <see cref="Map.Start"/>.
/// </summary>
/// <remarks>
/// A change reaches the views at the next step, unless the member says "immediately". A method that takes many items
/// stops at the first invalid one, and those before it have taken effect, unless the method says otherwise.
/// </remarks>
public sealed unsafe partial class World : Handle {
    private Hooks? _hooks;

    /// <summary>Creates a world with no map. The layers are copied.</summary>
    /// <param name="grid">The fog's grid.</param>
    /// <param name="players">From 1 to 64.</param>
    /// <param name="levels">Optional ground levels, from 0 to 15, row by row.</param>
    /// <param name="blockers">Optional. A nonzero cell blocks sight.</param>
    /// <param name="game">The game whose minimap and rules to use.</param>
    /// <param name="positionPrecision">Views round positions down to a multiple of this power of two.</param>
    /// <param name="flyersSeenInRange">A flyer is seen within any sight radius, even over a hidden cell.</param>
    /// <param name="heights">The optional z of each cell. It selects the height rule, in place of levels.</param>
    /// <param name="targetHeight">A cell is visible if the point this far above it is. Defaults to half a cell.</param>
    /// <param name="zRange">The range that edits may give the ground. By default it follows from the heights.</param>
    /// <param name="terrainBlocksRadar">A blip needs a line of sight over the ground.</param>
    public World(Grid grid, int players = Vantage.Players.Max, ReadOnlySpan<byte> levels = default,
        ReadOnlySpan<byte> blockers = default, Game game = Game.Plain, double? positionPrecision = null,
        bool flyersSeenInRange = false, ReadOnlySpan<double> heights = default, double? targetHeight = null,
        (double Min, double Max) zRange = default, bool terrainBlocksRadar = false)
        : base(Create(levels, blockers, heights, new() {
            grid = grid, players = Require.Positive(players, nameof(players)), game = (byte)game,
            position_precision = Require.Positive(positionPrecision, nameof(positionPrecision)),
            flyers_seen_in_range = flyersSeenInRange.ToByte(), terrain_blocks_radar = terrainBlocksRadar.ToByte(),
            target_height = targetHeight ?? 0, has_target_height = targetHeight.HasValue.ToByte(),
            min_z = zRange.Min, max_z = zRange.Max,
        })) { }

    internal World(ulong id) : base(id) { }

    private static ulong Create(ReadOnlySpan<byte> levels, ReadOnlySpan<byte> blockers, ReadOnlySpan<double> heights,
        vantage_world_def def) {
        using var scratch = Scratch.Take();
        def.levels = scratch.Cells(levels, def.grid.Width, def.grid.Height, nameof(levels));
        def.blockers = scratch.Cells(blockers, def.grid.Width, def.grid.Height, nameof(blockers));
        def.heights = scratch.Layer(heights, def.grid.Width, def.grid.Height, nameof(heights));
        return vantage_world_create(def);
    }

    /// <summary>Moves any entities, advances time, and updates every view. If a move fails, it does not step.</summary>
    public void Step(ReadOnlySpan<EntityId> ids = default, ReadOnlySpan<Point> positions = default) =>
        vantage_world_step(this, ids, positions);

    /// <summary>Spreads each step over this many threads, from 1 to 256. The result is the same.</summary>
    public void SetThreads(int count) => vantage_world_set_threads(this, Workers.Threads(count));

    private vantage_world_info Info => vantage_world_get_info(this);

    /// <summary>The fog's grid.</summary>
    public Grid Grid => Info.grid;

    /// <summary>The number of steps so far.</summary>
    public ulong StepCount => Info.step_count;

    /// <summary>How many steps make a second of the game's time.</summary>
    public int StepsPerSecond => Info.steps_per_second;

    /// <summary>The number of players.</summary>
    public int Players => Info.players;

    /// <summary>The sight radius of the usual scout in the map's game.</summary>
    public double ScoutSight => Info.scout_sight;

    /// <summary>The scout's speed, in world units per second.</summary>
    public double ScoutSpeed => Info.scout_speed;

    /// <summary>The steps in a day and a night, or 0 if the game has no day cycle.</summary>
    public int DayLength => Info.day_length;

    /// <summary>The steps since midnight. Setting it switches to day or night, and needs a day cycle.</summary>
    public int TimeOfDay { get => Info.time_of_day; set => vantage_world_set_time(this, value); }

    /// <summary>How many steps a unit stays in a view after it goes out of sight, so that it can keep its id.</summary>
    public int GracePeriod { get => Info.grace_period; set => vantage_world_set_grace_period(this, value); }

    /// <summary>Whether entities use their <see cref="Entity.NightSight"/>.</summary>
    public bool IsNight { get => Info.is_night != 0; set => vantage_world_set_switch(this, VANTAGE_NIGHT, value); }

    /// <summary>If false, explored cells are visible. A change reaches the views immediately.</summary>
    public bool IsFogEnabled {
        get => Info.is_fog_enabled != 0;
        set => vantage_world_set_switch(this, VANTAGE_FOG_ENABLED, value);
    }

    /// <summary>If false, every cell appears explored. A change reaches the views immediately.</summary>
    public bool IsMaskEnabled {
        get => Info.is_mask_enabled != 0;
        set => vantage_world_set_switch(this, VANTAGE_MASK_ENABLED, value);
    }

    /// <summary>Replaces the hooks. With no arguments, the world has none.</summary>
    /// <remarks>
    /// Hooks run for every entity in sight, on several threads at once if the world has threads. They may read only the
    /// world's properties, entities and facts about players. If one throws, the player gets a blank state for that
    /// entity, and the call that built the views takes effect and then throws a <see cref="VantageException"/>.
    /// </remarks>
    /// <param name="customize">Edits what a player is told about an entity, as for a disguise.</param>
    /// <param name="isPriority">Picks the sightings to send first.</param>
    /// <param name="arePure">Both depend only on their arguments, so unchanged entities can be skipped.</param>
    public void SetHooks(Customize? customize = null, IsPriority? isPriority = null, bool arePure = false) {
        var hooks = new Hooks(customize, isPriority);
        vantage_world_set_hooks(this, hooks.Def(arePure));
        _hooks = hooks;
    }

    internal override Exception? TakeHookFailure() => _hooks?.TakeFailure();

    /// <summary>A hash of the whole state. It is the same on every platform, and costs as much as a save.</summary>
    public ulong Hash() => vantage_world_hash(this);

    /// <summary>A hash that is cheap enough for every step. It covers only counts of what is in the views.</summary>
    public ulong QuickHash() => vantage_world_quick_hash(this);

    /// <summary>Sets the secret that randomises the ids of look-alikes, in place of a hash of the match.</summary>
    public void SetSecret(ulong secret) => vantage_world_set_secret(this, secret);

    /// <summary>
    /// Makes worlds with the same series give the same entity ids, for lockstep peers that exchange ids. By default
    /// each world has a random series. Call this before you take any id from the world.
    /// </summary>
    public void SetIdSeries(ulong series) => vantage_world_set_id_series(this, series);

    /// <summary>Serializes the world. Hooks, threads and pings are not saved.</summary>
    public byte[] Save() {
        using var self = Lease();
        return Copies.Span(vantage_world_save(self)).ToArray();
    }

    /// <summary>
    /// Creates a world from a save. If the saved world had a map or Warcraft III's rules, create that world again and
    /// call <see cref="Restore"/> instead.
    /// </summary>
    /// <remarks>If the saved world had a customize hook, no views are built until <see cref="SetHooks"/>.</remarks>
    public static World Load(ReadOnlySpan<byte> save) => new(vantage_world_load(save));

    /// <summary>Replaces the state with a save of the same grid, players, map and rules. Views stay usable.</summary>
    public void Restore(ReadOnlySpan<byte> save) => vantage_world_restore(this, save);

    /// <summary>
    /// Creates a separate world with the same state, hooks, threads and ids, for rollback or a search.
    /// </summary>
    public World Copy() => new(vantage_world_copy(this)) { _hooks = _hooks };

    /// <summary>Makes this world a copy of <paramref name="source"/>. Existing views follow the new state.</summary>
    public void Assign(World source) {
        vantage_world_assign(this, source);
        _hooks = source._hooks;
    }
}
