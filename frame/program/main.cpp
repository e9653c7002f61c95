// Every game starts here. Its own folder supplies theGame().

#include "program/program.hpp"
#include "system/terminal.hpp"

#include <cstdlib>
#include <iostream>

int main(int argc, char** argv)
{
    using namespace hittest_frame;
    joinTerminal();
    try {
        const Game game = theGame();
        if (const std::optional<Options> options = readOptions(game, argc, argv)) {
            run(game, *options);
        }
        if (!std::cout.flush()) {
            refuse("Standard output", "it cannot be written; is the disk full?");
        }
        return EXIT_SUCCESS;
    } catch (const std::bad_alloc&) {
        announceFailure("There is not enough memory for this level; give it fewer objects, or "
                        "smaller pictures.");
        return EXIT_FAILURE;
    } catch (const std::exception& error) {
        announceFailure(printable(error.what()));
        return EXIT_FAILURE;
    }
}
