// Every game starts here. Its own folder supplies theGame().

#include "app/program.hpp"
#include "system/terminal.hpp"

#include <cstdlib>

int main(int argc, char** argv)
{
    using namespace hittest;
    joinTerminal();
    try {
        const Game game = theGame();
        if (const std::optional<Options> options = readOptions(game, argc, argv)) {
            run(game, *options);
        }
        return EXIT_SUCCESS;
    } catch (const std::bad_alloc&) {
        announceFailure("There is not enough memory for this level; give it fewer objects, or "
                        "smaller pictures.");
        return EXIT_FAILURE;
    } catch (const std::exception& error) {
        announceFailure(error.what());
        return EXIT_FAILURE;
    }
}
